#include "effects/export/sheet_layout.h"

#include "effects/core/json_writer.h"

namespace gloam {
namespace {

constexpr auto oneLine = JsonWriter::Layout::OneLine;

void writeNumbers(JsonWriter& json, std::initializer_list<std::pair<std::string_view, int>> numbers) {
    json.beginObject(oneLine);
    for (const auto& [key, number] : numbers)
        json.key(key).number(number);
    json.end();
}

void writeRect(JsonWriter& json, const QRect& rect) {
    writeNumbers(json, {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}});
}

void writeSize(JsonWriter& json, QSize size) {
    writeNumbers(json, {{"w", size.width()}, {"h", size.height()}});
}

void writePivot(JsonWriter& json, const Flipbook& book) {
    const QPoint pivot = book.pivot() - book.region().topLeft();
    json.beginObject(oneLine);
    json.key("name").utf8("pivot");
    json.key("color").utf8("#0000ffff");
    json.key("keys").beginArray();
    json.beginObject();
    json.key("frame").number(0);
    writeRect(json.key("bounds"), {{}, book.region().size()});
    writeNumbers(json.key("pivot"), {{"x", pivot.x()}, {"y", pivot.y()}});
    json.end();
    json.end();
    json.end();
}

} // namespace

SheetLayout::SheetLayout(Flipbook& book) : book_(book), count_(book.plan().count), pitch_(book.pixels().size()) {
    const FlipbookOptions& options = book.options();
    if (options.layout == FlipbookOptions::Layout::Strip)
        columns_ = perPage_ = count_;
    if (options.layout != FlipbookOptions::Layout::Sheet)
        return;
    extrude_ = options.extrude;
    padding_ = options.padding;
    pitch_ += QSize(1, 1) * (2 * extrude_ + padding_);
    // A frame that is larger than a page has one to itself.
    const int mostColumns = std::max(1, (options.page + padding_) / pitch_.width());
    const int mostRows = std::max(1, (options.page + padding_) / pitch_.height());
    perPage_ = std::min(count_, mostColumns * mostRows);
    const int square = int(std::ceil(std::sqrt(double(perPage_) * pitch_.height() / pitch_.width())));
    columns_ = std::clamp(square, (perPage_ + mostRows - 1) / mostRows, std::min(mostColumns, perPage_));
}

QSize SheetLayout::sizeOf(int page) const {
    return {std::min(columns_, countOn(page)) * pitch_.width() - padding_,
            (countOn(page) + columns_ - 1) / columns_ * pitch_.height() - padding_};
}

QRect SheetLayout::placeOf(int indexOnPage) const {
    return {
        QPoint(indexOnPage % columns_ * pitch_.width() + extrude_, indexOnPage / columns_ * pitch_.height() + extrude_),
        book_.pixels().size()};
}

/// A tile's real neighbour is its own far side.
QImage SheetLayout::extruded(const QImage& frame) const {
    if (extrude_ == 0)
        return frame;
    const auto inside = [&](int place, int size) {
        return book_.options().tile ? ((place - extrude_) % size + size) % size
                                    : std::clamp(place - extrude_, 0, size - 1);
    };
    QImage result(frame.size().grownBy(QMargins() + extrude_), frame.format());
    for (int y = 0; y < result.height(); ++y) {
        const auto* from = reinterpret_cast<const Color*>(frame.constScanLine(inside(y, frame.height())));
        auto* to = reinterpret_cast<Color*>(result.scanLine(y));
        for (int x = 0; x < result.width(); ++x)
            to[x] = from[inside(x, frame.width())];
    }
    return result;
}

QImage SheetLayout::draw(int page) const {
    QImage image(sizeOf(page), QImage::Format_RGBA8888);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(0);
    for (int i = 0; i < countOn(page); ++i)
        blit(extruded(book_.frame(page * perPage_ + i)), image, placeOf(i).topLeft() - QPoint(extrude_, extrude_));
    return image;
}

std::string SheetLayout::json(int page, const QString& name, const QStringList& images) const {
    // Rounding the times, and not the durations, keeps the whole in step.
    const auto millisecondsTo = [&](int index) { return std::round(1000.0 * index / book_.fps()); };
    JsonWriter json;
    json.beginObject();
    json.key("frames").beginObject();
    for (int i = 0; i < countOn(page); ++i) {
        const int index = page * perPage_ + i;
        json.key((name + ' ' + QString::number(index)).toStdString()).beginObject(oneLine);
        writeRect(json.key("frame"), placeOf(i));
        json.key("rotated").boolean(false);
        json.key("trimmed").boolean(book_.pixels() != book_.region());
        writeRect(json.key("spriteSourceSize"), book_.pixels().translated(-book_.region().topLeft()));
        writeSize(json.key("sourceSize"), book_.region().size());
        json.key("duration").number(millisecondsTo(index + 1) - millisecondsTo(index));
        json.end();
    }
    json.end();

    json.key("meta").beginObject();
    json.key("app").utf8("Gloam");
    json.key("version").utf8("1");
    json.key("image").string(images[page]);
    json.key("format").utf8("RGBA8888");
    writeSize(json.key("size"), sizeOf(page));
    json.key("scale").utf8("1");
    json.key("premultipliedAlpha").boolean(book_.isPremultiplied());
    json.key("pages").beginArray(oneLine);
    std::ranges::for_each(images, [&](const QString& image) { json.string(image); });
    json.end();
    json.key("frameTags").beginArray();
    json.beginObject(oneLine);
    json.key("name").string(name);
    json.key("from").number(0);
    json.key("to").number(countOn(page) - 1);
    json.key("direction").utf8("forward");
    if (!book_.plan().loops)
        json.key("repeat").utf8("1");
    json.end();
    json.end();
    json.key("layers").raw("[]");
    json.key("slices").beginArray();
    writePivot(json, book_);
    json.end();
    json.end();
    json.end();
    return json.text() + '\n';
}

} // namespace gloam
