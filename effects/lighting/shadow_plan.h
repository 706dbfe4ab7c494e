#pragma once

#include "effects/lighting/lit_coverage.h"
#include "effects/lighting/split.h"

#include <span>

namespace gloam {

/// The least that must be worked out for each sample of one cell. Most edges drop out: a stretch of outline that the
/// whole cell is behind blocks one interval of slopes, which its two ends decide.
class ShadowPlan {
public:
    /// Something of the caster with this index in `casters`.
    template <class T>
    struct Part {
        const T* what = nullptr;
        size_t caster = 0;
    };
    /// Blocks from the least to the greatest slope of its corners.
    struct Run {
        size_t firstCorner = 0;
        size_t cornerCount = 0;
        size_t caster = 0;
    };
    struct Caster {
        /// Of the samples that lie on it, if it is lit all over.
        const BlockCoverage* litCoverage = nullptr;
        /// Whether its shadow may change within a pixel.
        bool isSharp = false;
    };

    std::vector<Caster> casters;

    /// Blocked from the cone's low end up to the corner, and from the corner up to the high end.
    std::vector<Part<Corner>> lowCorners;
    std::vector<Part<Corner>> highCorners;
    std::vector<Run> runs;
    std::vector<const Corner*> runCorners;
    /// Judged one by one, sample by sample.
    std::vector<Part<Edge>> loneEdges;
    /// Inside the source, where that shrinks from sample to sample.
    std::vector<Part<Edge>> sourceEdges;
    std::vector<Part<Disc>> discs;

    /// Along these, light may change within a pixel.
    std::vector<Part<Edge>> sharpEdges;
    std::vector<Part<Disc>> sharpDiscs;
    std::vector<Part<HalfPlane>> sharpRays;
    bool isSharp = false;

    /// `square` is the split's cell `cell`, and `center` its centre as seen from the light.
    void make(const LightScene& scene, const Split& split, int cell, Square square, Vec2 center, LitCoverage& lit);

    size_t mostIntervals() const { return runs.size() + loneEdges.size() + 3 * sourceEdges.size() + discs.size(); }

private:
    void clear();
    void addRun(std::span<const Split::EdgeState> run);
    void addLoneEdge(const Split::EdgeState& state, bool followsSource);
    void addDisc(const Disc& disc);
    void addRayIfSharp(const Corner& corner, Pinned pinned);
    void addRayIfSharp(const HalfPlane& ray);

    /// Of the caster that was added last.
    template <class T>
    void add(std::vector<Part<T>>& parts, const T& what) {
        parts.push_back({&what, casters.size() - 1});
    }
    template <class T>
    void addSharp(std::vector<Part<T>>& parts, const T& what) {
        add(parts, what);
        isSharp = casters.back().isSharp = true;
    }

    Cells cell_ = 0;
    float centerX_ = 0;
    float centerY_ = 0;
    float halfDiagonal_ = 0;
    float sharpShare_ = 0;
};

} // namespace gloam
