#pragma once

#include "effects/document/background_worker.h"
#include "effects/render/offscreen_context.h"

#include <QImage>

#include <functional>

namespace gloam {

/// Draws small pictures of scene files off the UI thread. It uses the real renderer, so they are never out of date.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// `floor` is what the light falls on where there is no art.
    explicit Thumbnails(QRgb floor);

    /// Each is of the frame at which its scene's flipbook starts.
    void request(const QStringList& paths, QSize size);
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    /// A null image if the file cannot be read.
    void drawn(const QString& path, const QImage& image);

private:
    BackgroundWorker::Job makeJob();

    QRgb floor_;
    QStringList waiting_;
    QSize size_;
    std::optional<OffscreenContext> context_;
    BackgroundWorker worker_;
};

} // namespace gloam
