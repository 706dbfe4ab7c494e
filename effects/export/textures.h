#pragma once

#include "effects/export/export_job.h"

#include <QImage>

namespace gloam {

struct TextureOptions {
    static constexpr int largestSize = 4096;
    static constexpr int mostFrames = 256;

    /// The side in pixels; 0 for the light's own diameter, or the water's own pattern.
    int size = 0;
    int frames = 16;
    /// How far water scrolls to the right in each loop, in pixels.
    int shift = 2;
};

/// The light of a point light or of a water glow, as a still bake has it. Nothing for any other object.
std::optional<Light> textureSource(const Scene& scene, const Id& object);

/// A point light's falloff over black, with nothing in its way; or a frame of water, which tiles. The frame after the
/// last is exactly the first, shifted.
QImage textureOf(Light light, const TextureOptions& options, int frame = 0);

/// Writes a PNG: water as a strip of its frames. Throws Error if the object has no texture.
void writeTexture(const ExportJob& job, const Id& object, const TextureOptions& options);

} // namespace gloam
