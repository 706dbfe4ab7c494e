#include "effects/export/alpha.h"
#include "effects/export/engines/package.h"
#include "effects/export/sheet_layout.h"

namespace gloam {
namespace {

constexpr int artSide = 1024;
/// Of all the frames of one flipbook: 128 MB of texture.
constexpr double mostPixels = 32 << 20;

struct Look {
    bool isArt = false;
    bool isLit = true;
    bool isAdditive = false;
};

void beginFlipbook(Package& package, const Id& id, const LightGrid& grid, const QRect& pixels, Look look) {
    JsonWriter& json = package.json;
    package.beginEntry(id, grid.toScene().map(toVec2(pixels.topLeft())));
    json.key("width").number(pixels.width());
    json.key("height").number(pixels.height());
    json.key("scale").number(grid.scale);
    json.key("art").boolean(look.isArt);
    json.key("lit").boolean(look.isLit);
    json.key("blend").utf8(look.isAdditive ? "add" : "premultiplied");
}

void endFlipbook(JsonWriter& json, const QStringList& pages, const std::vector<std::vector<double>>& frames,
                 int loopFrom) {
    json.key("pages").beginArray();
    std::ranges::for_each(pages, [&](const QString& page) { json.string(page); });
    json.end();
    json.key("loop_from").number(loopFrom);
    json.key("frames").beginArray();
    std::ranges::for_each(frames, [&](const std::vector<double>& frame) { writeNumbers(json, frame); });
    json.end();
    json.end();
}

class FlipbookWriter {
public:
    explicit FlipbookWriter(Package& package) : package_(package) {}

    std::vector<LiveLight> write() {
        if (package_.options().withArt) {
            Stage stage = stageAt(package_.scene());
            stage.party.clear();
            art_ = evaluate(stage, Evaluator::Wanted::Art);
            package_.job.check(art_);
        }
        package_.json.key("flipbooks").beginArray();
        for (const Object* object : package_.objects) {
            const Family family = object->kind->family;
            const bool isArt = package_.options().withArt && family != Family::Light && family != Family::Jump;
            if (family == Family::Effect)
                addEffect(*object);
            else if (isArt && standsAlone(*object))
                addObject(*object, {.isArt = true});
            else if (isArt)
                stillArt_.insert(object->id);
        }
        addStillArt();
        package_.json.end();
        addSilhouette();
        return flashes_;
    }

private:
    /// Art that moves, or that the game may move.
    bool standsAlone(const Object& object) const {
        return (object.kind->family == Family::Art || object.kind->fieldOfType<ImagePath>()) &&
               (isLive(object) || directionOf(object, package_.scene()).settled > 0);
    }

    void addEffect(const Object& object) {
        const std::string_view kind = object.kind->key;
        if (kind == "silhouette") {
            if (!silhouette_ && package_.scene().isShown(object))
                silhouette_ = &object;
        } else if (kind == "bloom" || kind == "static") {
            if (package_.scene().isShown(object))
                package_.note(object.id, Text::tr("it works on the game's whole picture, so it is left out"));
        } else {
            const auto isOn = [&](std::string_view key, const Value& on) {
                const Field* field = object.kind->field(key);
                return field && field->get(object) == on;
            };
            if (kind == "fog" && isOn("lit", true) && package_.scene().isShown(object))
                package_.note(object.id, Text::tr("it is lit with the art, so it lies under the effects that glow"));
            addObject(object, {.isLit = isOn("lit", true)});
        }
    }

    /// The options that take in all that the object draws, within the size that a game can hold. Nothing if it is
    /// empty.
    std::optional<FlipbookOptions> optionsFor(const Object& object, bool isArt) {
        FlipbookOptions options{.content = isArt ? FlipbookOptions::Content::Art : FlipbookOptions::Content::Picture,
                                .objects = {object.id},
                                .alpha = FlipbookOptions::Alpha::Premultiplied,
                                .loop = !isArt || directionOf(object, package_.scene()).closes,
                                .extrude = 1};
        Flipbook whole(package_.job, options, package_.sampler.assets());
        const QRectF reach = whole.reach();
        if (reach.isEmpty())
            return std::nullopt;
        options.hasRegion = true;
        options.regionPosition = whole.grid().toScene().map(toVec2(reach.topLeft()));
        options.regionSize = toVec2(reach.size());
        options.scale = std::min({1.0, limits::textureSide / std::max(reach.width(), reach.height()),
                                  std::sqrt(mostPixels / (reach.width() * reach.height() * whole.plan().count))});
        if (options.scale < 1)
            package_.note(object.id, Text::tr("to fit a game's textures, its frames are at %1% of their size")
                                         .arg(std::floor(100 * options.scale)));
        return options;
    }

    void addObject(const Object& object, Look look) {
        const std::optional<FlipbookOptions> options = optionsFor(object, look.isArt);
        if (!options)
            return;
        if (look.isLit)
            addStillArt(); // What lies behind it.
        Flipbook book(package_.job, *options, package_.sampler.assets());
        const SheetLayout sheets(book);
        QStringList pages;
        std::vector<std::vector<double>> frames;
        look.isAdditive = true;
        for (int page = 0; page < sheets.pages(); ++page) {
            const QImage sheet = sheets.draw(page);
            look.isAdditive = look.isAdditive && boundsOfVisible(sheet, false).isEmpty(); // It has no alpha anywhere.
            pages.push_back(addImage(sheet));
            for (int i = 0; i < sheets.countOn(page); ++i)
                frames.push_back({double(page), double(sheets.placeOf(i).x()), double(sheets.placeOf(i).y())});
        }
        const FlipbookPlan& plan = book.plan();
        beginFlipbook(package_, object.id, book.grid(), book.pixels(), look);
        endFlipbook(package_.json, pages, frames, plan.loops ? 0 : plan.count - 1);
        for (const Problem& warning : book.warnings())
            package_.note(warning.object, warning.message);
        if (object.kind->field("flash"))
            if (Motion flash = package_.sampler.of(object, plan.count); firstLightOf(flash))
                flashes_.push_back({object.id, std::move(flash)});
    }

    /// All that has come since the last call, drawn together and cut up.
    void addStillArt() {
        if (stillArt_.isEmpty())
            return;
        Frame frame = art_;
        art_.forEach([&](const FrameItem& item) {
            // What an object derives goes with that object.
            const bool isDerived = !package_.scene().find(item.id) && !item.ancestors.empty();
            if (!stillArt_.contains(isDerived ? item.ancestors.front() : item.id))
                frame.erase(item.id);
        });
        stillArt_.clear();

        const CurrentContext current(package_.job.openGl());
        Studio studio;
        const LightGrid grid = LightGrid::over(frame.bounds, 1);
        const Shot shot{.lit = false, .showsEffects = false, .transparent = true, .isPremultiplied = true};
        for (int top = 0; top < grid.size.height(); top += artSide)
            for (int left = 0; left < grid.size.width(); left += artSide) {
                // With a pixel of its neighbours, so that filtering leaves no seam.
                const QRect cell = QRect(left, top, artSide, artSide) & QRect({}, grid.size);
                const QRect drawn = cell.marginsAdded(QMargins() + 1) & QRect({}, grid.size);
                const QImage image = studio.draw(frame, grid, drawn, shot, package_.job.progress);
                const QRect inside = boundsOfVisible(image, true).translated(drawn.topLeft()) & cell;
                if (inside.isEmpty())
                    continue;
                const QRect kept = inside.marginsAdded(QMargins() + 1) & drawn;
                const QPoint corner = inside.topLeft() - kept.topLeft();
                beginFlipbook(package_, {}, grid, inside, {.isArt = true});
                endFlipbook(package_.json, {addImage(image.copy(kept.translated(-drawn.topLeft())))},
                            {{0, double(corner.x()), double(corner.y())}}, 0);
            }
    }

    void addSilhouette() {
        if (!silhouette_)
            return;
        const auto valueOf = [&](std::string_view key) { return silhouette_->kind->field(key)->get(*silhouette_); };
        // The inverse of the pass's brightness. Below 0, it is off.
        const auto darkenOf = [](const FrameItem& item) {
            return std::vector{item.passes.empty() ? -1 : 2 - 2 * std::get<SilhouettePass>(item.passes[0]).brightness};
        };
        const Motion motion = package_.sampler.of(*silhouette_);
        JsonWriter& json = package_.json;
        json.key("silhouette").beginObject(JsonWriter::Layout::OneLine);
        json.key("threshold").number(std::get<double>(valueOf("threshold")));
        json.key("rim").number(std::get<double>(valueOf("rim")));
        json.key("lit").boolean(std::get<bool>(valueOf("lit")));
        json.key("darken").number(roundedTo(darkenOf(motion.frames.front())[0], 1e-6));
        motion.write(json, "track", darkenOf);
        json.end();
    }

    QString addImage(const QImage& image) { return package_.addImage(QString("sheet%1").arg(images_++), image); }

    Package& package_;
    Frame art_;
    IdSet stillArt_;
    const Object* silhouette_ = nullptr;
    std::vector<LiveLight> flashes_;
    int images_ = 0;
};

} // namespace

std::vector<LiveLight> addFlipbooks(Package& package) {
    return FlipbookWriter(package).write();
}

} // namespace gloam
