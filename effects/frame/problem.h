#pragma once

#include "effects/core/id.h"

namespace gloam {

/// Something wrong with a scene that still opens.
struct Problem {
    /// An error means that output would be wrong, so none is made.
    enum class Severity { Warning, Error };

    Severity severity = Severity::Warning;
    Id object; ///< Empty for the scene itself.
    QString message;
    /// The image that could not be read, if that is the problem.
    QString missingFile;

    friend bool operator==(const Problem&, const Problem&) = default;
};

} // namespace gloam
