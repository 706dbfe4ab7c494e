#pragma once

#include "effects/export/export_job.h"

namespace gloam {

struct FlipbookResult {
    QStringList files;
    int frames = 0;
    QSize frameSize;
    /// From a frame's top-left corner.
    QPoint pivot;
    std::vector<Problem> warnings;

    /// One line for the user.
    QString summary() const;
};

// On Error or Cancelled, both leave earlier files as they were.

/// The job's output names the files: the layout may add to the name, and decides its suffix.
FlipbookResult writeFlipbook(const ExportJob& job, const FlipbookOptions& options);
/// The first frame alone, as a PNG of any size. Returns the warnings.
std::vector<Problem> writeStill(const ExportJob& job, FlipbookOptions options);

/// Whether the flipbook would replace any file. It may say so of one with another number of frames.
bool flipbookExists(const QString& outputPath, FlipbookOptions::Layout layout);

} // namespace gloam
