#include "editor/recovery/recovery_slot.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/core/json_writer.h"
#include "effects/scene/scene_file.h"

#include <QDir>
#include <QStandardPaths>

namespace gloam {
namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

RecoverySlot::RecoverySlot() : RecoverySlot(recoveryFolder().filePath(Id::random().text())) {}

RecoverySlot::RecoverySlot(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0); // However old, it is stale only once its process has gone.
}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::takeOrphans() {
    std::vector<std::shared_ptr<RecoverySlot>> orphans;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.gloam"}, QDir::Files, QDir::Time))
        if (std::shared_ptr<RecoverySlot> slot(new RecoverySlot(file.dir().filePath(file.completeBaseName())));
            slot->lock_.tryLock(0))
            orphans.push_back(std::move(slot));
    return orphans;
}

void RecoverySlot::write(const Scene& scene, const SceneSource& source) {
    if (!lock_.isLocked() && !(recoveryFolder().mkpath(".") && lock_.tryLock(0)))
        throw Error(Text::tr("%1: cannot be written").arg(displayPath(recoveryFolder().path())));

    JsonWriter json;
    json.beginObject();
    json.key("name").string(source.name);
    json.key("path").string(source.path);
    json.key("digest").string(source.digest.toHex());
    json.end();
    writeFile(sourcePath(), json.text());
    writeFile(scenePath(), writeScene(scene, {}));
}

void RecoverySlot::clear() {
    QFile::remove(scenePath());
    QFile::remove(sourcePath());
    lock_.unlock();
}

SceneSource RecoverySlot::source() const {
    try {
        const JsonDocument json(readFile(sourcePath()), sourcePath());
        const auto text = [&](std::string_view key) { return json.root().require(key).string(); };
        return {text("name"), text("path"), QByteArray::fromHex(text("digest").toLatin1())};
    } catch (const Error&) {
        return {Text::tr("Untitled")}; // The work is worth having without its name.
    }
}

QDateTime RecoverySlot::writtenAt() const {
    return QFileInfo(scenePath()).lastModified();
}

} // namespace gloam
