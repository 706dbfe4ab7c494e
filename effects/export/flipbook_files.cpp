#include "effects/export/flipbook_files.h"

#include "effects/core/files.h"
#include "effects/export/gif_writer.h"
#include "effects/export/image_writer.h"
#include "effects/export/sheet_layout.h"

#include <QDir>
#include <QRegularExpression>

namespace gloam {
namespace {

using Layout = FlipbookOptions::Layout;

QString stemOf(const QString& outputPath, Layout layout) {
    static const QRegularExpression suffix("\\.(png|gif)$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression strip("_strip\\d+$");
    QString stem = QFileInfo(outputPath).fileName().remove(suffix);
    return layout == Layout::Strip ? stem.remove(strip) : stem;
}

QString numberedName(const QString& stem, int index) {
    return stem + QString::asprintf("_%04d.png", index);
}

/// A sheet's are its images and then their JSON files.
QStringList namesOf(const QString& stem, const Flipbook& book, const SheetLayout& sheet) {
    QStringList names;
    switch (book.options().layout) {
    case Layout::Gif: return {stem + ".gif"};
    case Layout::Strip: return {stem + QString("_strip%1.png").arg(book.plan().count)};
    case Layout::Numbered:
        for (int index = 0; index < book.plan().count; ++index)
            names.push_back(numberedName(stem, index));
        break;
    case Layout::Sheet:
        for (const char* suffix : {".png", ".json"})
            for (int page = 0; page < sheet.pages(); ++page)
                names.push_back(stem + (sheet.pages() > 1 ? '_' + QString::number(page) : "") + suffix);
    }
    return names;
}

} // namespace

QString FlipbookResult::summary() const {
    return Text::tr("Wrote %1 frames of %2 × %3 px, with the pivot at %4, %5, to %6%7")
        .arg(toText(frames), toText(frameSize.width()), toText(frameSize.height()), toText(pivot.x()),
             toText(pivot.y()), displayPath(files.front()),
             files.size() > 1 ? Text::tr(" and %1 more").arg(files.size() - 1) : QString());
}

FlipbookResult writeFlipbook(const ExportJob& job, const FlipbookOptions& options) {
    Flipbook book(job, options);
    const SheetLayout sheet(book);
    if (const QSize size = sheet.sizeOf(0);
        std::max(size.width(), size.height()) >= limits::side + (options.layout != Layout::Gif))
        job.fail(Text::tr("the image would be %1 × %2 px, past the limit of %3 px a side; a sheet can have pages")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(limits::side));
    else if (qint64(size.width()) * size.height() * 4 > qint64(limits::imageMegabytes) << 20)
        job.fail(Text::tr("an image of %1 × %2 px would take more than the limit of %3 MB")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(limits::imageMegabytes));

    const QDir folder = QFileInfo(job.outputPath).dir();
    const QString stem = stemOf(job.outputPath, options.layout);
    const QStringList names = namesOf(stem, book, sheet);
    FlipbookResult result{{}, book.plan().count, book.pixels().size(), book.pivot() - book.pixels().topLeft()};
    for (const QString& name : names) {
        result.files.push_back(folder.filePath(name));
        if (name.endsWith(".json"))
            checkIsOursOrAbsent(result.files.back(), sheetSignature);
    }
    job.checkOutputs(result.files);

    const StagedFiles staged(result.files);
    if (options.layout == Layout::Gif)
        writeGif(staged.pathOf(names.front()), book);
    for (int page = 0; page < sheet.pages() && options.layout != Layout::Gif; ++page) {
        const bool hasGaps = options.layout == Layout::Sheet && options.padding > 0;
        writePng(staged.pathOf(names[page]),
                 sheet.draw(page).convertToFormat(options.isTransparent() || hasGaps ? QImage::Format_RGBA8888
                                                                                     : QImage::Format_RGB888));
        if (options.layout == Layout::Sheet)
            writeFile(staged.pathOf(names[sheet.pages() + page]), sheet.json(page, stem, names.first(sheet.pages())));
    }
    job.progress.throwIfCancelled();
    staged.commit();

    result.warnings = book.warnings();
    if (const QString next = numberedName(stem, result.frames);
        options.layout == Layout::Numbered && folder.exists(next))
        result.warnings.push_back(
            {.message = Text::tr("%1 is not part of this flipbook, but is numbered as if it were").arg(next)});
    if (options.layout == Layout::Gif && book.fps() > fastestGif)
        result.warnings.push_back(
            {.message = Text::tr("a GIF plays at no more than %1 frames a second, so this one is slower than the scene")
                            .arg(fastestGif)});
    return result;
}

std::vector<Problem> writeStill(const ExportJob& job, FlipbookOptions options) {
    options.frames = 1;
    options.loop = false;
    job.checkOutputs({job.outputPath});
    Flipbook book(job, options);
    const QRect& pixels = book.pixels();
    const std::unique_ptr<ImageWriter> png = openPng(job.outputPath, pixels.size(), options.isTransparent() ? 4 : 3, 8);
    const int bandHeight = LightGrid::tileSide * std::max(1, 8192 / pixels.width());
    for (int top = pixels.top(); top <= pixels.bottom(); top += bandHeight) {
        job.progress.report(double(top - pixels.top()) / pixels.height());
        png->appendImage(
            book.part(0, QRect(pixels.left(), top, pixels.width(), bandHeight) & pixels)
                .convertToFormat(options.isTransparent() ? QImage::Format_RGBA8888 : QImage::Format_RGB888));
    }
    png->commit();
    return book.warnings();
}

bool flipbookExists(const QString& outputPath, Layout layout) {
    constexpr std::array endings{"(_\\d+)?\\.png", "_strip\\d+\\.png", "_\\d{4}\\.png", "\\.gif"};
    const QRegularExpression pattern('^' + QRegularExpression::escape(stemOf(outputPath, layout)) +
                                         endings[size_t(layout)] + '$',
                                     QRegularExpression::CaseInsensitiveOption);
    return !QFileInfo(outputPath).dir().entryList(QDir::Files).filter(pattern).isEmpty();
}

} // namespace gloam
