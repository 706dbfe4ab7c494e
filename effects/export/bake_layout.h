#pragma once

#include "effects/export/export_job.h"
#include "effects/lighting/solver.h"

namespace gloam {

/// Which files a bake writes, and what part of the lightmap each holds.
struct BakeLayout {
    struct Chunk {
        QString fileName;
        QRect inside;
    };
    struct Layer {
        QString name;
        Id light; ///< If it is one light's.
        Solver::Selection selection;
        QRect pixels;
        /// Row by row. Just one if the bake is not cut up.
        std::vector<Chunk> chunks;
    };

    /// Throws Error if the scene's bake settings cannot be met. `frame` must outlive it.
    BakeLayout(const ExportJob& job, const Frame& frame);

    /// Whether there is a JSON file that lists the images.
    bool hasManifest() const { return !manifestName.isEmpty(); }
    QStringList fileNames() const;
    std::string manifest(const Settings& settings, int range) const;

    LightGrid grid;
    QRect region;
    int padding = 0;
    std::vector<Layer> layers;
    QString manifestName;
};

/// What a manifest's "format" is.
inline constexpr auto manifestFormat = "gloam-lightmap";

} // namespace gloam
