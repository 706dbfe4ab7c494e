#include "effects/lighting/shadow_plan.h"

namespace gloam {

void ShadowPlan::make(const LightScene& scene, const Split& split, int cell, Square square, Vec2 center,
                      LitCoverage& lit) {
    clear();
    cell_ = Cells(1 << cell);
    centerX_ = float(center.x);
    centerY_ = float(center.y);
    halfDiagonal_ = float(square.side) * 0.71F;

    const bool nearSource = (split.nearSource & cell_) != 0;
    const auto followsSource = [&](const Split::EdgeState& state) { return nearSource && state.edge->insideSource; };
    const auto isPlain = [&](const Split::EdgeState& state) {
        return (state.matters & state.plain() & cell_) != 0 && !followsSource(state);
    };

    const Blocker* owner = nullptr;
    bool mayBlock = false;
    const std::span<const Split::EdgeState> states = split.edges;
    for (size_t first = 0, end = 0; first < states.size(); first = end) {
        end = first + 1;
        const Split::EdgeState& state = states[first];
        if ((state.matters & cell_) == 0)
            continue;
        const Edge& edge = *state.edge;
        if (std::exchange(owner, edge.owner) != edge.owner) {
            mayBlock = addCaster(*owner, scene.light, square, lit);
            // A caster's far sides come just before its faces.
            if (owner->litDepth > 0 && casters.back().spared && casters.size() > 1 &&
                casters.end()[-2].blocker->occluder == owner->occluder)
                addPassages(states, *owner->occluder);
        }
        if (owner->litDepth > 0 && casters.back().spared && across(edge.span.line) < owner->litDepth + halfDiagonal_)
            add(faces, edge);
        if (!mayBlock || !edge.blocks)
            continue;

        if (!isPlain(state) || owner->litDepth > 0) {
            addLoneEdge(state, followsSource(state));
            continue;
        }
        while (end < states.size() && states[end].edge->from == states[end - 1].edge->from + 1 && isPlain(states[end]))
            ++end;
        addRun(states.subspan(first, end - first));
    }

    for (const Split::DiscState& state : split.discs)
        if ((state.matters & cell_) != 0 && addCaster(*state.disc->owner, scene.light, square, lit))
            addDisc(*state.disc);
}

void ShadowPlan::clear() {
    const auto clearAll = [](auto&... lists) { (lists.clear(), ...); };
    clearAll(casters, lowCorners, highCorners, runs, runCorners, loneEdges, sourceEdges, fadingEdges, discs, faces,
             passages);
    clearAll(sharpSpans, sharpRims, sharpRays);
    isSharp = hasGlass = hasDepth = false;
}

inline bool ShadowPlan::addCaster(const Blocker& blocker, const Light& light, Square square, LitCoverage& lit) {
    const BlockCoverage* spared = !blocker.sparesItself ? nullptr
                                  : blocker.isLow
                                      ? lit.topsAt(blocker.occluder->material.height, light, square.x, square.y)
                                      : lit.at(*blocker.occluder, square.x, square.y);
    casters.push_back({&blocker, spared});
    hasGlass = hasGlass || blocker.isGlass;
    if (!spared)
        return true;
    isSharp = true;
    hasDepth = hasDepth || blocker.litDepth > 0;
    return !spared->isFull;
}

void ShadowPlan::addPassages(std::span<const Split::EdgeState> states, const Occluder& occluder) {
    for (const Split::EdgeState& state : states)
        if ((state.matters & cell_) != 0 && state.edge->owner->occluder == &occluder)
            add(passages, *state.edge);
}

void ShadowPlan::addRun(std::span<const Split::EdgeState> run) {
    Pinned any = run.front().from;
    for (const Split::EdgeState& state : run)
        any = {Cells(any.low | state.to.low), Cells(any.high | state.to.high)};
    const bool narrows = !casters.back().blocker->isGlass;
    const bool fromLow = narrows && (any.low & ~any.high & cell_) != 0;
    const bool fromHigh = narrows && (any.high & ~any.low & cell_) != 0;
    const auto rises = [&](size_t i) { return run[i].edge->rises && (run[i].behind & cell_) != 0; };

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
        addIfSharp(corner, pinned);
    }
    if (!fromLow && !fromHigh)
        runs.push_back({firstCorner, runCorners.size() - firstCorner, casters.size() - 1});
}

void ShadowPlan::addLoneEdge(const Split::EdgeState& state, bool followsSource) {
    const Edge& edge = *state.edge;
    const bool isFading = (state.fading & cell_) != 0;
    add(isFading ? fadingEdges : followsSource ? sourceEdges : loneEdges, edge);
    addIfSharp(edge.from[0], state.from);
    addIfSharp(edge.from[1], state.to);
    if (((state.behind | state.inFront) & cell_) == 0)
        addIfSharp(edge.span);
    if (isFading)
        addIfSharp(edge.tip->span);
}

void ShadowPlan::addDisc(const Disc& disc) {
    add(discs, disc);
    for (const Ray& ray : disc.grazingRays)
        addIfSharp(ray);
    addIfSharp(disc.rim);
    if (disc.owner->isLow)
        addIfSharp(disc.tip);
}

inline void ShadowPlan::addIfSharp(const Corner& corner, Pinned pinned) {
    if (corner.mayBeSilhouette && ((pinned.low | pinned.high) & cell_) == 0)
        addIfSharp(corner.ray);
}

inline void ShadowPlan::addIfSharp(const Ray& ray) {
    const float margin = halfDiagonal_ + 1;
    const float past = along(ray.line) - ray.start;
    if ((past - margin) * ray.spread < 0.5F && past + margin > 0 && std::abs(across(ray.line)) < margin)
        addSharp(sharpRays, ray);
}

inline void ShadowPlan::addIfSharp(const Span& span) {
    if (along(span.line) + halfDiagonal_ > span.start && along(span.line) - halfDiagonal_ < span.end &&
        std::abs(across(span.line)) < halfDiagonal_)
        addSharp(sharpSpans, span);
}

inline void ShadowPlan::addIfSharp(const Rim& rim) {
    const float x = centerX_ - rim.x;
    const float y = centerY_ - rim.y;
    if (std::abs(std::sqrt(x * x + y * y) - rim.radius) < halfDiagonal_)
        addSharp(sharpRims, rim);
}

} // namespace gloam
