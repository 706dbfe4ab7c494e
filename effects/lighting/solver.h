#pragma once

#include "effects/core/progress.h"
#include "effects/frame/frame.h"
#include "effects/lighting/linear_tile.h"

#include <functional>
#include <span>
#include <unordered_map>

namespace gloam {

struct LightScene;

/// The one light solver, for the viewport and for every bake.
class Solver {
public:
    /// Called on any thread. The tile is valid only during the call.
    using TileSink = std::function<void(TileIndex, const LinearTile&)>;

    struct Selection {
        Pass pass = Pass::Light;
        bool withAmbient = true;
        /// If set, only the lights that it accepts.
        std::function<bool(const Light&)> accepts;
    };

    Solver(Frame frame, const LightGrid& grid, Selection selection);
    ~Solver();
    Q_DISABLE_COPY_MOVE(Solver)

    const LightGrid& grid() const { return grid_; }

    /// Uses all threads, and throws Cancelled if `progress` asks for that. What it prepares for a light is kept for as
    /// long as each call needs that light, so a large area is best solved in neighbouring batches.
    void solve(std::span<const TileIndex> tiles, const TileSink& sink, const Progress& progress);

private:
    std::vector<const Light*> lightsOf(TileIndex tile) const;
    void prepare(const std::vector<std::vector<const Light*>>& lightsByTile, const Progress& progress);

    Frame frame_;
    LightGrid grid_;
    Selection selection_;
    /// Of all the frame's casters, once a sun has needed it.
    std::optional<Rect> casterBounds_;
    /// Null for a light that is too small, buried too deep, or worked out for each tile.
    std::unordered_map<const Light*, std::unique_ptr<const LightScene>> scenes_;
};

/// The parts of the scene whose light may differ between two frames of the same bounds.
std::vector<Rect> changedLight(const Frame& before, const Frame& after);

} // namespace gloam
