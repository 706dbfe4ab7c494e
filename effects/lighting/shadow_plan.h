#pragma once

#include "effects/lighting/lit_coverage.h"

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
        const Blocker* blocker = nullptr;
        /// The samples that it does not shadow.
        const BlockCoverage* spared = nullptr;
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
    /// Of low casters, near where their shadows end.
    std::vector<Part<Edge>> fadingEdges;
    std::vector<Part<Disc>> discs;
    /// Of casters with a lit depth, near enough to let light in. Each caster's stand together.
    std::vector<Part<Edge>> faces;
    /// Where the ray to a sample on a caster may have been through that caster already: all the faces that it may have
    /// gone in by, and the far sides that it may have come out by.
    std::vector<Part<Edge>> passages;

    /// Along these, light may change within a pixel.
    std::vector<Part<Span>> sharpSpans;
    std::vector<Part<Rim>> sharpRims;
    std::vector<Part<Ray>> sharpRays;
    bool isSharp = false;
    bool hasGlass = false;
    /// Some sample lies on a caster with a lit depth.
    bool hasDepth = false;

    /// `square` is the split's cell `cell`, and `center` its centre as seen from the light.
    void make(const LightScene& scene, const Split& split, int cell, Square square, Vec2 center, LitCoverage& lit);

    size_t mostIntervals() const {
        return runs.size() + loneEdges.size() + 3 * sourceEdges.size() + fadingEdges.size() + discs.size();
    }

private:
    void clear();
    /// False if the cell lies wholly on what it spares.
    bool addCaster(const Blocker& blocker, const Light& light, Square square, LitCoverage& lit);
    void addPassages(std::span<const Split::EdgeState> states, const Occluder& occluder);
    void addRun(std::span<const Split::EdgeState> run);
    void addLoneEdge(const Split::EdgeState& state, bool followsSource);
    void addDisc(const Disc& disc);
    void addIfSharp(const Corner& corner, Pinned pinned);
    void addIfSharp(const Ray& ray);
    void addIfSharp(const Span& span);
    void addIfSharp(const Rim& rim);
    /// From the cell's centre.
    float across(const HalfPlane& line) const { return line.x * centerX_ + line.y * centerY_ - line.offset; }
    float along(const HalfPlane& line) const { return line.x * centerY_ - line.y * centerX_; }

    /// Of the caster that was added last.
    template <class T>
    void add(std::vector<Part<T>>& parts, const T& what) {
        parts.push_back({&what, casters.size() - 1});
    }
    template <class T>
    void addSharp(std::vector<Part<T>>& parts, const T& what) {
        add(parts, what);
        isSharp = true;
    }

    Cells cell_ = 0;
    float centerX_ = 0;
    float centerY_ = 0;
    float halfDiagonal_ = 0;
};

} // namespace gloam
