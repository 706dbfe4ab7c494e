#pragma once

#include "app/command.h"
#include "effects/scene/field.h"

namespace gloam {

/// Options for a table of settings: one of the same name for each flag, choice and number, and --region for the three
/// fields of a region.
QList<QCommandLineOption> optionsFor(const std::vector<Field>& fields);

/// Checks those options now, and returns what they do to the settings.
std::function<void(Record&)> overridesOf(const Arguments& arguments, const std::vector<Field>& fields);

QCommandLineOption threadsOption();

} // namespace gloam
