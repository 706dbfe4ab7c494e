#include "effects/lighting/shadow_plan.h"

namespace gloam {

void ShadowPlan::make(const LightScene& scene, const Split& split, int cell, Square square, Vec2 center,
                      LitCoverage& lit) {
    clear();
    cell_ = Cells(1 << cell);
    centerX_ = float(center.x);
    centerY_ = float(center.y);
    halfDiagonal_ = float(square.side) * 0.71F;
    sharpShare_ = scene.sharpShare();

    const bool nearSource = (split.nearSource & cell_) != 0;
    const auto followsSource = [&](const Split::EdgeState& state) { return nearSource && state.edge->insideSource; };
    const auto isPlain = [&](const Split::EdgeState& state) {
        return (state.matters & state.plain() & cell_) != 0 && !followsSource(state);
    };

    const Occluder* owner = nullptr;
    const std::span<const Split::EdgeState> states = split.edges;
    for (size_t first = 0, end = 0; first < states.size(); first = end) {
        end = first + 1;
        const Split::EdgeState& state = states[first];
        if ((state.matters & cell_) == 0)
            continue;
        if (state.edge->owner != owner) {
            owner = state.edge->owner;
            const BlockCoverage* coverage = state.edge->ownerIsLit ? lit.at(*owner, square.x, square.y) : nullptr;
            casters.push_back({coverage, coverage && !coverage->isFull});
            isSharp = isSharp || casters.back().isSharp;
        }
        if (casters.back().litCoverage && casters.back().litCoverage->isFull)
            continue;

        if (!isPlain(state)) {
            addLoneEdge(state, followsSource(state));
            continue;
        }
        while (end < states.size() && states[end].edge->from == states[end - 1].edge->from + 1 && isPlain(states[end]))
            ++end;
        addRun(states.subspan(first, end - first));
    }

    for (const Split::DiscState& state : split.discs)
        if ((state.matters & cell_) != 0)
            addDisc(*state.disc);
}

void ShadowPlan::clear() {
    const auto clearAll = [](auto&... lists) { (lists.clear(), ...); };
    clearAll(casters, lowCorners, highCorners, runs, runCorners, loneEdges, sourceEdges, discs);
    clearAll(sharpEdges, sharpDiscs, sharpRays);
    isSharp = false;
}

void ShadowPlan::addRun(std::span<const Split::EdgeState> run) {
    Pinned any = run.front().from;
    for (const Split::EdgeState& state : run)
        any = {Cells(any.low | state.to.low), Cells(any.high | state.to.high)};
    const bool fromLow = (any.low & ~any.high & cell_) != 0;
    const bool fromHigh = (any.high & ~any.low & cell_) != 0;
    const auto rises = [&](size_t i) { return run[i].edge->facesCenter && (run[i].behind & cell_) != 0; };

    const size_t firstCorner = runCorners.size();
    for (size_t i = 0; i <= run.size(); ++i) {
        const bool mayBeLeast = i == 0 || !rises(i - 1);
        const bool mayBeGreatest = i == run.size() || !rises(i);
        if (!mayBeLeast && !mayBeGreatest)
            continue;
        const Corner& corner = run.front().edge->from[i];
        const Pinned pinned = i == 0 ? run.front().from : run[i - 1].to;
        if (fromLow && mayBeGreatest && (pinned.low & cell_) == 0)
            add(lowCorners, corner);
        else if (fromHigh && mayBeLeast && (pinned.high & cell_) == 0)
            add(highCorners, corner);
        else if (!fromLow && !fromHigh)
            runCorners.push_back(&corner);
        addRayIfSharp(corner, pinned);
    }
    if (!fromLow && !fromHigh)
        runs.push_back({firstCorner, runCorners.size() - firstCorner, casters.size() - 1});
}

void ShadowPlan::addLoneEdge(const Split::EdgeState& state, bool followsSource) {
    const Edge& edge = *state.edge;
    add(followsSource ? sourceEdges : loneEdges, edge);
    addRayIfSharp(edge.from[0], state.from);
    addRayIfSharp(edge.from[1], state.to);

    const float along = edge.behind.x * centerY_ - edge.behind.y * centerX_;
    const bool isBeside = along + halfDiagonal_ > edge.start && along - halfDiagonal_ < edge.end;
    if (isBeside && ((state.behind | state.inFront) & cell_) == 0)
        addSharp(sharpEdges, edge);
}

void ShadowPlan::addDisc(const Disc& disc) {
    casters.emplace_back();
    add(discs, disc);
    for (const HalfPlane& ray : disc.grazingRays)
        addRayIfSharp(ray);
    const float x = centerX_ - disc.x;
    const float y = centerY_ - disc.y;
    if (std::abs(std::sqrt(x * x + y * y) - disc.radius) < halfDiagonal_)
        addSharp(sharpDiscs, disc);
}

inline void ShadowPlan::addRayIfSharp(const Corner& corner, Pinned pinned) {
    if (corner.mayBeSilhouette && ((pinned.low | pinned.high) & cell_) == 0)
        addRayIfSharp(corner.ray);
}

inline void ShadowPlan::addRayIfSharp(const HalfPlane& ray) {
    const float along = ray.x * centerX_ + ray.y * centerY_;
    const float across = ray.x * centerY_ - ray.y * centerX_;
    const float margin = halfDiagonal_ + 1;
    if (along - margin < ray.offset * sharpShare_ && along + margin > ray.offset && std::abs(across) < margin)
        addSharp(sharpRays, ray);
}

} // namespace gloam
