#pragma once

#include "effects/scene/field.h"

namespace gloam {

/// How a scene is exported to a game engine. It is kept in the scene, as the bake's settings are.
struct ExportOptions : Record {
    enum class Engine { Godot, GameMaker, Love, Json };
    enum class Layers { ByGroup, ByLight };

    QString output;
    Engine engine = Engine::Godot;
    bool withArt = false;
    Layers layers = Layers::ByGroup;
    double scale = 1;

    static const Section& section();
    static std::vector<Field> fields();
};

} // namespace gloam
