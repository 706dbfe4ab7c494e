#include "effects/document/presets.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/document/examples.h"
#include "effects/document/picking.h"
#include "effects/kinds/group.h"
#include "effects/scene/animator.h"
#include "effects/scene/scene_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gloam {

QString presetFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

QStringList presetPaths() {
    QStringList paths;
    for (const QDir folder : {presetFolder(), QString(":/presets")})
        for (const QString& name : folder.entryList({"*.gloam"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
            paths.push_back(folder.filePath(name));
    return paths;
}

Scene underOneRoot(Scene preset, const QString& name) {
    const Hierarchy parts(preset);
    if (parts.childrenOf({}).size() == 1)
        return preset;
    const auto group = std::static_pointer_cast<Group>(newObject(preset, parts, groupKind()));
    group->whole = true;
    group->name = name;
    preset.put(group);
    for (const Hierarchy::Child& child : parts.childrenOf({}))
        preset.modify(child.id, [&](Object& object) { object.parent = group->id; });
    return preset;
}

EditResult withPreset(const Scene& scene, const Hierarchy& hierarchy, const Scene& preset, const QString& name,
                      Vec2 at) {
    Scene source = underOneRoot(preset, name);
    const Hierarchy parts(source);
    const Id root = parts.childrenOf({}).front().id;
    source = rerolled(source, parts, {root});
    source.modify(root, [&](Object& object) {
        object.name = numberedName(scene, name);
        placeWithKeys(object, Affine::translation(at));
    });
    return pasted(scene, hierarchy, source);
}

QString presetPathFor(const QString& name) {
    static const QRegularExpression unfit(R"([<>:"/\\|?*\x00-\x1f]|^\.|^$|^.{65})");
    if (name.trimmed().contains(unfit))
        throw Error(Text::tr("A preset's name is that of its file: up to 64 characters, with none of < > : \" / \\ | ? "
                             "* and no dot at the start."));
    return presetFolder() + '/' + name.trimmed() + ".gloam";
}

Scene presetOf(const Scene& stored, const Hierarchy& hierarchy, const Frame& frame, int frameNumber, const IdSet& ids) {
    const std::vector<Id> roots = inDrawOrder(stored, hierarchy, ids);
    const Vec2 anchor = stored.transformOf(roots.front()).origin;
    Scene preset = excerpt(stored, hierarchy, ids);
    Rect shown = extentOf(frame, hierarchy, roots);
    shown.include(Rect::around(anchor, 24));
    Scene(preset).forEach([&](const Object& object) {
        if (const FrameItem* item = frame.find(object.id))
            shown.include(boundsOf(*item, Part::Drawings).intersected(frame.bounds));
        // What it was linked to stays behind.
        preset.modify(object.id, [&](Object& copy) {
            replaceLinks(copy, [&](const Id& link) { return preset.find(link) || memberIndexOf(link) ? link : Id(); });
        });
    });
    preset = transformed(preset, roots, Affine::translation(-anchor), Keys::Move);
    const double side = std::min<double>(limits::side, std::ceil(shown.longestSide() * 1.1));
    preset.modify({}, [&](Object& object) {
        auto& settings = static_cast<Settings&>(object);
        settings.size = {side, side};
        settings.origin = roundedTo(shown.center() - anchor - settings.size / 2, 1);
        settings.fps = stored.settings().fps;
        settings.ambient = Settings::starter().ambient;
        settings.flipbook.frame = frameNumber;
    });
    return preset;
}

void savePreset(const Scene& preset, const QString& path) {
    QDir().mkpath(presetFolder());
    OutputFile file(path);
    file.write(
        writeScene(withOwnCopiesOfArt(preset, path, [](const QString& image) { return QFileInfo::exists(image); }),
                   folderOf(path)));
    file.commit();
}

} // namespace gloam
