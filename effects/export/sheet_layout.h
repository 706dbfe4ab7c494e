#pragma once

#include "effects/export/flipbook.h"

namespace gloam {

/// What the JSON of each of our sheets holds.
inline constexpr auto sheetSignature = R"("app": "Gloam")";

/// Where the frames of a flipbook lie in its images. A strip is one page of one row, and each numbered file is a page.
class SheetLayout {
public:
    explicit SheetLayout(Flipbook& book);

    int pages() const { return (count_ + perPage_ - 1) / perPage_; }
    int countOn(int page) const { return std::min(perPage_, count_ - page * perPage_); }
    QSize sizeOf(int page) const;
    QRect placeOf(int indexOnPage) const;
    /// RGBA8888.
    QImage draw(int page) const;
    /// In Aseprite's layout. `images` are the names of all the pages.
    std::string json(int page, const QString& name, const QStringList& images) const;

private:
    QImage extruded(const QImage& frame) const;

    Flipbook& book_;
    int count_;
    int extrude_ = 0;
    int padding_ = 0;
    /// From one frame to the next.
    QSize pitch_;
    int columns_ = 1;
    int perPage_ = 1;
};

} // namespace gloam
