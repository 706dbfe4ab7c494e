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

EditResult withPreset(const Scene& scene, const Hierarchy& hierarchy, const Scene& preset, const QString& name,
                      Vec2 at) {
    const Hierarchy parts(preset);
    Scene source = preset;
    preset.forEach([&](const Object& object) { source.modify(object.id, reseed); });
    Id root = parts.childrenOf({}).size() == 1 ? parts.childrenOf({}).front().id : Id();
    if (root.isEmpty()) {
        const ObjectPtr group = newObject(source, parts, groupKind());
        source.put(group);
        root = group->id;
        for (const Hierarchy::Child& child : parts.childrenOf({}))
            source.modify(child.id, [&](Object& object) { object.parent = root; });
    }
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
        for (const Field& field : object.kind->fields)
            if (field.holds<Id>() && !preset.find(std::get<Id>(field.get(object))) &&
                !memberIndexOf(std::get<Id>(field.get(object))))
                preset.modify(object.id, [&](Object& copy) { field.set(copy, Id()); });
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
