#pragma once

#include "effects/core/text.h"

#include <stdexcept>

namespace gloam {

/// A failure that the user can act on. Its message names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

inline QString messageOf(const std::exception& failure) {
    return dynamic_cast<const std::bad_alloc*>(&failure) ? Text::tr("There is not enough memory.")
                                                         : QString::fromUtf8(failure.what());
}

} // namespace gloam
