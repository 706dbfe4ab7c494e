#pragma once

#include "effects/scene/kind.h"

namespace gloam {

/// An object of a kind that this version does not know. It does nothing, and is saved as it was read.
struct UnknownObject : Object {
    std::string type;
};

inline const Kind& unknownKind() {
    static const KindOf<UnknownObject> kind({.key = "unknown", .label = Text::tr("Unknown object")});
    return kind;
}

/// As the file has it.
inline std::string_view typeOf(const Object& object) {
    return object.kind == &unknownKind() ? static_cast<const UnknownObject&>(object).type : object.kind->key;
}

} // namespace gloam
