#include "effects/export/engines/export_folder.h"

#include "effects/core/error.h"
#include "effects/core/files.h"

#include <QCryptographicHash>

namespace gloam {
namespace {

/// Without carriage returns, which version control may add to text.
QString checksumOf(const QString& path) {
    return QCryptographicHash::hash(readFile(path).replace('\r', ""), QCryptographicHash::Sha1).toHex().left(16);
}

bool isManifest(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(64).contains(exportFormat);
}

[[noreturn]] void refuse(const QString& path) {
    throw Error(Text::tr("%1: cannot be written: Gloam did not write it, or it has been changed since. Move it away, "
                         "or export to another folder")
                    .arg(displayPath(path)));
}

} // namespace

ExportFolder::ExportFolder(const ExportJob& job, QString manifestName)
    : job_(job), folder_(job.outputPath), manifestName_(std::move(manifestName)), isNew_(!folder_.exists()) {
    if (const QString path = folder_.filePath(manifestName_); QFileInfo::exists(path) && !isManifest(path))
        refuse(path);
    readManifests();
    if (!folder_.mkpath(".") || !aside_.emplace(folder_.filePath(".gloam-XXXXXX")).isValid())
        throw Error(Text::tr("%1: is not a folder that can be written to").arg(displayPath(job.outputPath)));
}

ExportFolder::~ExportFolder() {
    aside_.reset();
    if (isNew_)
        QDir().rmdir(folder_.path()); // Only if it is still empty.
}

void ExportFolder::readManifests() {
    for (const QFileInfo& file : folder_.entryInfoList({"*.json"}, QDir::Files)) {
        if (!isManifest(file.filePath()))
            continue;
        const JsonDocument manifest(readFile(file.filePath()), displayPath(file.filePath()));
        for (const Json entry : manifest.root().require("files").object()) {
            const QString name = QString::fromUtf8(entry.key());
            checksums_.insert(name, entry.string());
            (file.fileName() == manifestName_ ? earlier_ : shared_).insert(name);
        }
    }
}

QString ExportFolder::add(const QString& name) {
    names_.push_back(name);
    return aside_->filePath(name);
}

bool ExportFolder::mayWrite(const QString& name) const {
    const QFileInfo file(folder_.filePath(name));
    return !file.isSymLink() &&
           (!file.exists() || (file.isFile() && checksums_.contains(name, checksumOf(file.filePath()))));
}

void ExportFolder::commit(JsonWriter manifest) {
    names_.removeDuplicates();
    QStringList paths;
    manifest.key("files").beginObject();
    for (const QString& name : std::as_const(names_)) {
        job_.progress.throwIfCancelled();
        const QString checksum = checksumOf(aside_->filePath(name));
        checksums_.insert(name, checksum); // To replace a file with its like loses nothing.
        paths.push_back(folder_.filePath(name));
        if (!mayWrite(name))
            refuse(paths.back());
        manifest.key(name.toStdString()).string(checksum);
        earlier_.remove(name);
    }
    manifest.end();
    manifest.end();
    writeFile(add(manifestName_), manifest.text() + '\n');
    paths.push_back(folder_.filePath(manifestName_));
    job_.checkOutputs(paths);

    const StagedFiles staged(paths);
    for (const QString& name : std::as_const(names_))
        if (!QFile::rename(aside_->filePath(name), staged.pathOf(name)))
            throw Error(Text::tr("%1: cannot be written").arg(displayPath(folder_.filePath(name))));
    job_.progress.throwIfCancelled();
    staged.commit();

    // By what the folder holds, so that a name in a manifest cannot lead outside it.
    for (const QString& name : QDir(folder_.path()).entryList(QDir::Files))
        if (earlier_.contains(name) && !shared_.contains(name) && mayWrite(name))
            folder_.remove(name);
}

} // namespace gloam
