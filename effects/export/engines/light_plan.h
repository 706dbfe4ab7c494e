#pragma once

#include "effects/export/engines/package.h"

namespace gloam {

/// Which lights are baked together, and which are left to the game.
struct LightPlan {
    /// Lights that the game switches together, and whose strength changes together.
    struct Layer {
        QString name;
        Id light; ///< If it is one light's.
        std::optional<Motion> motion;
        /// The colour that stands for a gain of 1.
        LinearColor peak{};
    };

    /// With the lights to bake, each with the key of its layer as its group.
    Frame frame;
    /// A group that is not here is a steady layer of that name.
    QHash<QString, Layer> layers;
    std::vector<LiveLight> live;
};

LightPlan planLights(Package& package);

/// Of its light; black if it has none.
LinearColor colorOf(const FrameItem& item);

} // namespace gloam
