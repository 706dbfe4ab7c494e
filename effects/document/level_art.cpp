#include "effects/document/level_art.h"

#include "effects/document/edits.h"
#include "effects/kinds/art/image.h"
#include "effects/lighting/light_grid.h"

#include <QFileInfo>

namespace gloam {

Scene withLevelArt(Scene scene, const QString& imagePath, QSize imageSize) {
    const auto art = std::static_pointer_cast<Image>(newObject(scene, {}, imageKind()));
    art->name = QFileInfo(imagePath).completeBaseName();
    art->image = {imagePath};
    art->position = scene.settings().origin;
    art->locked = true;
    return withField(with(std::move(scene), art), {Id()}, "size", [&](const Value&) { return toVec2(imageSize); });
}

} // namespace gloam
