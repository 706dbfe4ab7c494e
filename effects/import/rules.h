#pragma once

#include "effects/kinds/level/linked_level.h"

namespace gloam {

/// A name or a class that a rule can match, and how many of the level's objects have it.
struct ThingSort {
    QString name;
    qsizetype count = 0;
};

/// In the order of their names.
std::vector<ThingSort> sortsOfThings(const Level& level);

/// What a rule may name besides the presets.
std::vector<const Kind*> derivableKinds();

/// `becomes` is the key of one of those or of a built-in preset, or a preset's path.
LevelRule ruleOf(const QString& match, const QString& becomes);

/// For the sorts whose names say what they are, such as "wall_torch".
Records guessRules(const Level& level);

/// The first that matches its name, or else its class; null if there is none, or if that one makes nothing.
const LevelRule* ruleFor(const LevelThing& thing, const Records& rules);

/// Fills in what the link derives by its rules. Throws Error.
void derive(LevelLink& link);

} // namespace gloam
