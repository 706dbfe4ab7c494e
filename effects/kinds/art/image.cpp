#include "effects/kinds/art/image.h"

namespace gloam {
namespace {

const QImage& placeholder() {
    static const QImage checkers = [] {
        QImage image(64, 64, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, (x / 8 + y / 8) % 2 == 0 ? 0xffff40d0 : 0xff301030);
        return image;
    }();
    return checkers;
}

} // namespace

std::vector<Field> ImageObject::fields(std::initializer_list<Field> more) {
    std::vector<Field> fields{
        field(&ImageObject::image, "image", Text::tr("Image"),
              Text::tr("The image file. It reloads when it changes on disk.")),
        field(&ImageObject::pivot, "pivot", Text::tr("Pivot"),
              Text::tr("The point of the image that lies at the object's position, from its top-left corner."),
              {.unit = Unit::Pixels}),
        field(&ImageObject::opacity, "image_opacity", Text::tr("Image opacity"),
              Text::tr("How solid the image is drawn. It has no effect on shadows."),
              {.min = 0, .max = 1, .step = 0.02}),
        field(&ImageObject::smooth, "smooth", Text::tr("Smooth"),
              Text::tr("Blend neighbouring pixels when it is enlarged or rotated. Leave it off for pixel art.")),
    };
    fields.insert(fields.end(), more);
    return fields;
}

std::shared_ptr<ImageAsset> ImageObject::addPicture(const EvaluationContext& context, FrameItem& item) const {
    std::shared_ptr<ImageAsset> asset = context.assets.imageFor(item, image.path);
    if (image.path.isEmpty())
        item.problems.push_back({Problem::Severity::Error, id, Text::tr("it has no image")});
    item.pictures.push_back(
        {asset ? asset->pixels() : placeholder(), item.transform * Affine::translation(-pivot), opacity, smooth});
    return asset;
}

void Image::evaluate(const EvaluationContext& context, FrameItem& item) const {
    if (context.wantsPictures && addPicture(context, item))
        item.pictures.back().isBackdrop = true;
}

const Kind& imageKind() {
    static const KindOf<Image> kind({
        .key = "image",
        .label = Text::tr("Image"),
        .tip = Text::tr("Art that is lit and casts no shadow."),
        .family = Family::Art,
        .shortcut = "I",

    });
    return kind;
}

} // namespace gloam
