#pragma once

#include "effects/document/document.h"

namespace gloam {

struct TimelineRow {
    enum class Type { Member, Track, Range };

    Type type = Type::Track;
    QString label;
    size_t member = 0;
    Id object;
    const Field* field = nullptr;
};

/// A lane for each member if the party has a cutscene, then each animated object's range and tracks, in file order.
std::vector<TimelineRow> timelineRowsOf(const Document& document);

} // namespace gloam
