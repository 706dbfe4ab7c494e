#include "effects/export/flipbook.h"

#include "effects/export/alpha.h"
#include "effects/render/frame_renderer.h"
#include "effects/scene/problems.h"

namespace gloam {
namespace {

using Content = FlipbookOptions::Content;

IdSet chosenIn(const ExportJob& job, const FlipbookOptions& options) {
    for (const Id& id : options.objects)
        if (id.isEmpty() || !job.scene.find(id))
            job.fail(Text::tr("no object has the id \"%1\"").arg(id.text()));
    return {options.objects.begin(), options.objects.end()};
}

Evaluator::Wanted wantedFor(Content content) {
    return content == Content::Light ? Evaluator::Wanted::WaveringLight
           : content == Content::Art ? Evaluator::Wanted::Art
                                     : Evaluator::Wanted::Everything;
}

} // namespace

Flipbook::Flipbook(const ExportJob& job, const FlipbookOptions& options, std::shared_ptr<Assets> assets)
    : job_(job),
      options_(options),
      plan_(planFlipbook(job.scene, options)),
      repetition_{options.frame, plan_.loops ? plan_.count : 0},
      evaluator_(wantedFor(options.content), std::move(assets), chosenIn(job, options)) {
    const Settings& settings = job.scene.settings();
    grid_ = LightGrid::over(settings.bounds(),
                            options.scale /
                                (options.content == Content::Light ? std::max(1, settings.style().pixelSize) : 1));
    pixels_ = region_ =
        options.hasRegion ? grid_.pixelsTouching({options.regionPosition, options.regionPosition + options.regionSize})
                          : QRect({}, grid_.size);
    if (region_.isEmpty())
        job.fail(Text::tr("the region lies outside the scene"));
    if (std::max(region_.width(), region_.height()) > limits::side)
        job.fail(Text::tr("a frame would be %1 × %2 px, past the limit of %3 px a side")
                     .arg(region_.width())
                     .arg(region_.height())
                     .arg(limits::side));
    if (const QRectF area = region_; options.tile)
        repetition_.tile = grid_.toScene().mapBounds({toVec2(area.topLeft()), toVec2(area.bottomRight())});

    const Frame& first = frameAt(0);
    std::vector<Problem> problems = findProblems(job.scene, first, options.frame);
    problems.insert(problems.end(), plan_.notes.begin(), plan_.notes.end());
    warnings_.insert(warnings_.begin(), problems.begin(), problems.end());
    const Vec2 pivot = options.objects.empty() ? toVec2(region_.topLeft())
                                               : grid_.toPixels(first.find(options.objects.front())->transform.origin);
    pivot_ = QPointF(pivot.x, pivot.y).toPoint();

    if (options.content != Content::Light) {
        context_.emplace(job.openGl());
        studio_.emplace();
    }
    if (options.trim && options.isTransparent() && !options.tile)
        trim();
}

bool Flipbook::isPremultiplied() const {
    return options_.isTransparent() && options_.alpha == FlipbookOptions::Alpha::Premultiplied &&
           options_.layout != FlipbookOptions::Layout::Gif;
}

bool Flipbook::isLit() const {
    return options_.content == Content::Picture && options_.objects.empty();
}

const Frame& Flipbook::frameAt(int index) {
    job_.progress.throwIfCancelled();
    const Frame before = evaluator_.frame();
    evaluator_.update(animator_.update(job_.scene, {.frame = options_.frame + index, .repetition = repetition_}),
                      job_.progress);
    std::vector<const FrameItem*> changed;
    Frame::forEachDifference(before, evaluator_.frame(), [&](const FrameItem*, const FrameItem* item) {
        if (item && (!item->problems.empty() || !item->passes.empty() || !item->drawings.empty()))
            changed.push_back(item);
    });
    std::ranges::sort(changed, [](const FrameItem* a, const FrameItem* b) { return a->order < b->order; });
    for (const FrameItem* item : changed)
        inspect(*item);
    return evaluator_.frame();
}

void Flipbook::inspect(const FrameItem& item) {
    throwOnErrors(item.problems, job_.scene, job_.sceneName);
    const auto leaveOut = [&](const QString& message) {
        if (const Problem note{.object = item.id, .message = message};
            options_.isTransparent() && std::ranges::count(warnings_, note) == 0)
            warnings_.push_back(note);
    };
    for (const PostPass& pass : item.passes)
        if (std::holds_alternative<SilhouettePass>(pass))
            leaveOut(Text::tr("it needs a backdrop, so it is left out on transparency"));
    for (const Drawing& drawing : item.drawings)
        if (const Mesh* mesh = std::get_if<Mesh>(&drawing.shape); mesh && mesh->liquid && mesh->liquid->refraction > 0)
            leaveOut(Text::tr("its refraction needs a backdrop, so that is left out on transparency"));
}

void Flipbook::throwIfTooLarge(const QRect& pixels) const {
    if (qint64(pixels.width()) * pixels.height() * 4 > qint64(limits::imageMegabytes) << 20)
        job_.fail(Text::tr("a frame of %1 × %2 px would take more than the limit of %3 MB")
                      .arg(pixels.width())
                      .arg(pixels.height())
                      .arg(limits::imageMegabytes));
}

QImage Flipbook::part(int index, const QRect& pixels) {
    throwIfTooLarge(pixels);
    if (studio_)
        return studio_->draw(
            frameAt(index), grid_, pixels,
            {isLit(), options_.content == Content::Picture, options_.isTransparent(), isPremultiplied()},
            job_.progress);
    Frame frame = frameAt(index);
    if (!options_.objects.empty())
        frame.ambient = {};
    const QRectF area = pixels;
    light_.update({frame, grid_.scale, grid_.toScene().mapBounds({toVec2(area.topLeft()), toVec2(area.bottomRight())})},
                  job_.progress);
    QImage image(pixels.size(), QImage::Format_RGB888);
    for (const TileIndex tile : grid_.tilesOf(pixels))
        blit(light_.tiles()[tile].image, image, grid_.pixelsOf(tile).topLeft() - pixels.topLeft());
    return image.convertToFormat(QImage::Format_RGBA8888);
}

QImage Flipbook::frame(int index) {
    job_.progress.report(std::lerp(shareForTrimming_, 1, double(index) / plan_.count));
    job_.progress.throwIfCancelled();
    return index < std::ssize(kept_) ? kept_[index].copy(pixels_.translated(-keptCorner_)) : part(index, pixels_);
}

QRect Flipbook::reach() {
    if (isLit())
        return region_; // Haze has no bounds.
    Rect reach;
    for (int index = 0; index < plan_.count; ++index) {
        const Frame& frame = frameAt(index);
        for (const Part kind : {Part::Pictures, Part::Drawings, Part::Passes})
            frame.forEachIn(kind, frame.bounds, [&](const FrameItem& item) {
                reach.include(boundsOf(item, kind).intersected(frame.bounds));
            });
    }
    return grid_.pixelsTouching(reach.grown(2 / grid_.scale)) & region_;
}

void Flipbook::trim() {
    constexpr qint64 mostKeptBytes = 512 << 20;
    shareForTrimming_ = 0.8;
    const QRect drawn = reach();
    keptCorner_ = drawn.topLeft();
    QRect visible;
    for (int index = 0; index < plan_.count && !drawn.isEmpty(); ++index) {
        job_.progress.report(shareForTrimming_ * index / plan_.count);
        const QImage image = part(index, drawn);
        visible |= boundsOfVisible(image, isPremultiplied());
        if (image.sizeInBytes() * (index + 1) <= mostKeptBytes)
            kept_.push_back(image);
    }
    if (visible.isEmpty())
        job_.fail(Text::tr("every frame is empty, so trimming would leave nothing"));
    pixels_ = visible.translated(keptCorner_);
}

} // namespace gloam
