#pragma once

#include "effects/core/json_writer.h"
#include "effects/export/export_job.h"

#include <QDir>
#include <QTemporaryDir>

namespace gloam {

/// What a manifest's "format" is.
inline constexpr auto exportFormat = "gloam-export";

/// The files of one export. They are written aside, and take their places on `commit`. Failures throw Error.
///
/// Each manifest lists its files with their checksums, and only a file that still has one of those is ever replaced or
/// removed. Several scenes may share a folder.
class ExportFolder {
public:
    ExportFolder(const ExportJob& job, QString manifestName);
    ~ExportFolder();
    Q_DISABLE_COPY_MOVE(ExportFolder)

    /// Where the file of this name is to be written for now.
    QString add(const QString& name);
    /// Whether there is no such file yet, or it is as an export left it.
    bool mayWrite(const QString& name) const;

    /// `manifest` is an object that is still open.
    void commit(JsonWriter manifest);

private:
    void readManifests();

    const ExportJob& job_;
    QDir folder_;
    QString manifestName_;
    bool isNew_;
    std::optional<QTemporaryDir> aside_;
    QStringList names_;
    QMultiHash<QString, QString> checksums_;
    /// Of the last export of this scene, and of other scenes' exports.
    QSet<QString> earlier_;
    QSet<QString> shared_;
};

} // namespace gloam
