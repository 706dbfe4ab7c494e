#include "effects/levels/godot/project.h"

#include "effects/core/files.h"
#include "effects/core/limits.h"

#include <QDir>

namespace gloam::godot {
namespace {

const Section& sectionOf(const Value& reference) {
    const bool isExternal = reference.text == "ExtResource";
    if ((!isExternal && reference.text != "SubResource") || reference.items.size() != 1)
        reference.fail(Text::tr("expected a resource"));
    const QString id = QString::fromUtf8(reference.items.front().text);
    const auto found = reference.file->resources.find({isExternal ? "ext_resource" : "sub_resource", id});
    if (found == reference.file->resources.end())
        reference.fail(Text::tr("the file declares no resource \"%1\"").arg(id));
    return reference.file->sections[found->second];
}

} // namespace

Project::Project(LevelBuilder& builder) : builder_(builder) {
    QDir folder = QFileInfo(builder.path()).dir();
    while (!folder.exists("project.godot"))
        if (!folder.cdUp() || folder.isRoot())
            return;
    settingsFile_ = folder.filePath("project.godot");
    const TextFile& settings =
        files_.try_emplace(settingsFile_, builder.read(settingsFile_), settingsFile_).first->second;
    for (const Section& section : settings.sections)
        if (section.tag == "rendering")
            rendering_ = section.properties;
}

const TextFile& Project::open(const QString& path, const char* tag) {
    auto found = files_.find(path);
    if (found == files_.end())
        found = files_.try_emplace(path, builder_.read(path), path).first;
    const std::vector<Section>& sections = found->second.sections;
    if (sections.empty() || sections.front().tag != tag)
        failIn(path, Text::tr("does not start with [%1], as Godot's files do").arg(tag));
    if (sections.front().header.whole("format", 3) < 3)
        failIn(path, Text::tr("is from Godot 3 or older; only Godot 4 files can be read"));
    return found->second;
}

QString Project::pathOf(const Value& reference) const {
    const Properties& header = sectionOf(reference).header;
    const QString stated = header.text("path");
    const QLatin1String scheme("res://");
    if (stated.startsWith(scheme) && settingsFile_.isEmpty())
        reference.fail(Text::tr("%1 cannot be found, since no folder above holds a project.godot").arg(stated));
    const QString path = stated.startsWith(scheme) ? pathBeside(settingsFile_, stated.sliced(scheme.size()))
                                                   : pathBeside(reference.file->path, stated);
    if (!builder_.hasRead(path))
        LevelBuilder::require(path, header.text("type"), reference.file->path);
    return path;
}

Resource Project::follow(const Value& reference) {
    const Section& section = sectionOf(reference);
    if (section.tag == "sub_resource")
        return {section.header.text("type"), &section.properties};
    const QString path = pathOf(reference);
    if (!path.endsWith(".tres"))
        return {section.header.text("type"), nullptr, path};
    const TextFile& file = open(path, "gd_resource");
    if (file.sections.back().tag != "resource")
        failIn(path, Text::tr("does not end with a [resource] section"));
    return {file.sections.front().header.text("type"), &file.sections.back().properties, path};
}

const Properties& Project::propertiesOf(const Value& reference) {
    const Resource resource = follow(reference);
    if (!resource.properties)
        reference.fail(
            Text::tr("the %1 %2 is binary; save it as a .tres file").arg(resource.type, displayPath(resource.file)));
    return *resource.properties;
}

QImage Project::texture(const Value* reference, int depth) {
    if (!reference || reference->text == "null")
        return {};
    if (depth > limits::nesting)
        reference->fail(Text::tr("textures form a cycle"));
    const Resource resource = follow(*reference);
    if (!resource.properties && !resource.file.endsWith(".res"))
        return builder_.image(resource.file, reference->file->path);
    if (resource.properties && resource.type == "CanvasTexture")
        return texture(resource.properties->find("diffuse_texture"), depth + 1);
    if (!resource.properties || resource.type != "AtlasTexture") {
        builder_.omit(Text::tr("Textures of the type %1 that are not image files are not shown.").arg(resource.type));
        return {};
    }

    const QImage atlas = texture(resource.properties->find("atlas"), depth + 1);
    const QRect region = pixelsOf(resource.properties->rect("region"));
    QImage part = region.isEmpty() ? atlas : builder_.cut(atlas, region);
    const QRect margin = pixelsOf(resource.properties->rect("margin"));
    return builder_.cut(part, QRect(-margin.topLeft(), part.size() + margin.size()));
}

} // namespace gloam::godot
