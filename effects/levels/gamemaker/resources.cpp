#include "effects/levels/gamemaker/resources.h"

#include "effects/core/limits.h"
#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"
#include "effects/levels/walls/wall_words.h"

namespace gloam::gamemaker {

Color colorOf(const Json& item) {
    const std::optional<Json> member = memberOf(item, "colour");
    const std::uint32_t abgr = member ? bitsOf(*member) : ~0U;
    return {std::uint8_t(abgr), std::uint8_t(abgr >> 8), std::uint8_t(abgr >> 16), std::uint8_t(abgr >> 24)};
}

Json readResource(LevelBuilder& builder, const QString& file, const QString& type) {
    const Json root = builder.readJson(file);
    if (root.find("modelName"))
        failIn(file, Text::tr("is from a GameMaker older than 2.3; open and save the project in a newer one"));
    if (const QString found = root.require("resourceType").string(); found != type)
        failIn(file, Text::tr("is a %1, not a %2; open a room or the project's .yyp file").arg(found, type));
    return root;
}

std::optional<Resources::Resource> Resources::follow(const Json& owner, std::string_view key) const {
    const std::optional<Json> reference = memberOf(owner, key);
    if (!reference)
        return std::nullopt;
    // Paths start at the project, and a room is rooms/NAME/NAME.yy in that.
    const QString file = pathBeside(roomFile_, "../../" + reference->require("path").string());
    if (!builder_.hasRead(file))
        LevelBuilder::require(file, Text::tr("resource"), roomFile_);
    return Resource{file, builder_.readJson(file)};
}

QImage Resources::frameOf(const Resource& sprite, int index) const {
    const std::vector<Json> frames = listIn(sprite.json, "frames");
    if (wholeIn(sprite.json, "type") != 0) {
        builder_.omit(Text::tr("Spine and vector sprites are not shown."));
        return {};
    }
    if (frames.empty())
        return {};
    if (frames.size() > 1)
        builder_.omit(omitted::animation());
    const QString name = frames[size_t(std::max(index, 0)) % frames.size()].require("name").string();
    return builder_.image(pathBeside(sprite.file, name + ".png"), sprite.file);
}

Stamp Resources::stampOf(const Resource& sprite, const Json& item, int frame) {
    QImage image = frameOf(sprite, frame);
    const Vec2 scale = vectorIn(item, "scaleX", "scaleY", 1);
    const Vec2 origin = vectorIn(sprite.json.require("sequence"), "xorigin", "yorigin");
    Affine transform =
        Affine::placement(vectorIn(item, "x", "y"), -numberIn(item, "rotation"), scale) * Affine::translation(-origin);

    const std::optional<Json> slices = memberOf(sprite.json, "nineSlice");
    if (slices && flagIn(*slices, "enabled") && !image.isNull()) {
        const Vec2 own = sizeOf(image);
        const Vec2 size{own.x * std::abs(scale.x), own.y * std::abs(scale.y)};
        QImage& sliced = nineSliced_[{image.cacheKey(), size.x, size.y}];
        if (sliced.isNull()) {
            const std::vector<Json> modes = listIn(*slices, "tileMode");
            const auto allAre = [&](int mode) {
                return std::ranges::all_of(modes, [&](const Json& one) { return one.number() == mode; });
            };
            if (!allAre(0) && !allAre(1))
                builder_.omit(Text::tr("Nine-slice sprites whose slices are mirrored, hidden or mixed are stretched."));
            const QMargins borders(wholeIn(*slices, "left"), wholeIn(*slices, "top"), wholeIn(*slices, "right"),
                                   wholeIn(*slices, "bottom"));
            sliced = nineSliced(builder_, image, borders, size, !allAre(0) && allAre(1));
        }
        image = sliced;
        transform = transform * Affine::scaling({own.x / image.width(), own.y / image.height()});
    }
    return {.image = image, .transform = transform, .tint = colorOf(item)};
}

bool Resources::isSolid(Resource object) const {
    for (int depth = 0; depth < limits::nesting; ++depth) {
        if (flagIn(object.json, "solid"))
            return true;
        std::optional<Resource> parent = follow(object.json, "parentObjectId");
        if (!parent)
            return false;
        if (soundsLikeWall(textIn(parent->json, "name")))
            return true;
        object = std::move(*parent);
    }
    failIn(object.file, Text::tr("the object's parents form a cycle"));
}

} // namespace gloam::gamemaker
