#include "effects/scene/party.h"

#include "effects/core/text.h"
#include "effects/geometry/clipping.h"
#include "effects/scene/assets.h"

namespace gloam {
namespace {

constexpr QStringView memberPrefix = u"party:";
constexpr std::array builtInSprites{":/party/knight.png", ":/party/mage.png", ":/party/ranger.png"};
constexpr int builtInFrames = 4;
constexpr int stridesPerSecond = 8;

/// By its tags if it has any that fit. Otherwise the first frame stands, the second jumps, and all walk.
int frameShown(const SpriteSheet& sheet, const ActorPose& pose, int fps) {
    const SpriteSheet::Animation* walk = sheet.animationFor({"walk", "run", "move"});
    const SpriteSheet::Animation* jump = sheet.animationFor({"jump", "air", "fall"});
    const SpriteSheet::Animation* idle = sheet.animationFor({"idle", "stand"});
    if (pose.isAirborne)
        return jump ? jump->frames[jump->frames.size() / 2] : walk ? walk->frames[1 % walk->frames.size()] : 1;
    if (pose.strides == 0)
        return idle ? idle->frames.front() : 0;
    return walk ? sheet.frameAt(*walk, qint64(pose.strides) * 1000 / fps) : 1 + pose.strides * stridesPerSecond / fps;
}

const QImage& groundShadow() {
    static const QImage image = [] {
        QImage blob(32, 32, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < blob.height(); ++y)
            for (int x = 0; x < blob.width(); ++x)
                blob.setPixel(
                    x, y,
                    qRgba(0, 0, 0, int(std::clamp(15.5 - distance({x + 0.5, y + 0.5}, {16, 16}), 0.0, 4.0) * 30)));
        return blob;
    }();
    return image;
}

} // namespace

const RecordType& PartyMember::type() {
    static const RecordType type = recordTypeOf<PartyMember>(
        memberLabel,
        {
            field(&PartyMember::sprite, "sprite", Text::tr("Sprite"),
                  Text::tr("An image, a strip of frames or Aseprite's JSON, facing right, feet at the bottom. Without "
                           "one it is a "
                           "built-in adventurer.")),
            field(&PartyMember::spriteFrames, "sprite_frames", Text::tr("Frames"),
                  Text::tr("How many frames the strip has. 0 takes it from a name such as hero_strip4.png. The first "
                           "stands, the second jumps, and all walk."),
                  {.min = 0,
                   .max = 256,
                   .minLabel = Text::tr("by name"),
                   .shownIf =
                       [](const Record& member) {
                           return !static_cast<const PartyMember&>(member).sprite.path.isEmpty();
                       }}),
            field(&PartyMember::hasLantern, "lantern", Text::tr("Lantern"), Text::tr("It carries a light.")),
            field(&PartyMember::lanternRadius, "lantern_radius", Text::tr("Radius"),
                  Text::tr("Where the lantern's light ends."),
                  {.unit = Unit::Pixels, .min = 0, .shownIf = whenEqual<&PartyMember::hasLantern, true>}),
            field(&PartyMember::lanternColor, "lantern_color", Text::tr("Colour"),
                  Text::tr("The colour of the lantern's light."),
                  {.shownIf = whenEqual<&PartyMember::hasLantern, true>}),
            field(&PartyMember::castsShadow, "casts_shadow", Text::tr("Casts shadow"),
                  Text::tr("It blocks live lights, such as another's lantern, at its feet."),
                  {.shownIf = whenEqual<&PartyMember::hasLantern, false>}),
            field(&PartyMember::isPlaced, "placed", Text::tr("Placed"),
                  Text::tr("It starts from a place of its own, and not in line behind the pad.")),
            field(&PartyMember::position, "position", Text::tr("Position"),
                  Text::tr("Where it stands before its first jump."),
                  {.unit = Unit::Pixels, .shownIf = whenEqual<&PartyMember::isPlaced, true>}),
        });
    return type;
}

Id memberId(size_t member) {
    return Id(memberPrefix.toString() + QString::number(member));
}

std::optional<size_t> memberIndexOf(const Id& id) {
    if (!id.text().startsWith(memberPrefix))
        return std::nullopt;
    const size_t index = QStringView(id.text()).sliced(memberPrefix.size()).toUShort();
    return id == memberId(index) ? std::optional(index) : std::nullopt;
}

QString memberLabel(size_t member) {
    return member == 0 ? Text::tr("Leader") : Text::tr("Follower %1").arg(member);
}

FrameItemPtr evaluateMember(const PartyMember& member, size_t index, const ActorPose& pose, int fps, Assets& assets) {
    const auto item = std::make_shared<FrameItem>();
    item->id = memberId(index);
    item->order = {Rect::infinity, pose.place.ground.y, -double(index)}; // Over all art; nearer members in front.
    item->transform = Affine::translation(pose.place.drawn());
    item->locked = true;

    std::shared_ptr<ImageAsset> strip = member.sprite.path.isEmpty() ? nullptr : assets.image(member.sprite.path);
    int frames = member.spriteFrames;
    if (!strip || strip->pixels().isNull()) {
        strip = assets.image(builtInSprites[index % builtInSprites.size()]);
        frames = builtInFrames;
    }
    frames = strip->frameCount(frames);
    const int shown = frameShown(strip->sheet(), pose, fps);
    const std::shared_ptr<ImageAsset> sprite = strip->frame(shown % frames, frames);
    const Vec2 size{double(sprite->pixels().width()), double(sprite->pixels().height())};
    // On whole pixels, as a game draws it.
    const Affine toScene = Affine::placement(roundedTo(pose.place.drawn(), 1), 0, {pose.facesLeft ? -1.0 : 1.0, 1}) *
                           Affine::translation({-std::floor(size.x / 2), -size.y});

    // The shadow shrinks with height, which is what makes a jump read as one from above.
    const double spread = size.x / groundShadow().width() / (1 + std::max(0.0, pose.place.height) / 90);
    const Affine toGround =
        Affine::placement(pose.place.ground, 0, {spread, spread * 0.45}) * Affine::translation({-16, -16});
    item->pictures = {{.image = groundShadow(), .transform = toGround, .smooth = true}, {sprite->pixels(), toScene}};

    if (member.hasLantern) {
        item->lights.push_back({pose.place.drawn() - Vec2{0, size.y / 3},
                                member.lanternRadius,
                                3,
                                toLinear(member.lanternColor),
                                {{0, 0, 1, 0}},
                                0.25});
        item->lights.back().isLive = true;
    } else if (member.castsShadow) {
        const Ring feet =
            transformed(ringOf(Circle{{}, size.x / 3}, 0.05), Affine::placement(pose.place.ground, 0, {1, 0.6}));
        Shape litArea = transformed(sprite->outline(0.5, 0)->shape, toScene);
        litArea.push_back(feet);
        item->occluders.push_back(Occluder::of({feet}, united(litArea)));
        item->occluders.back().material.isLive = true;
    }
    return item;
}

} // namespace gloam
