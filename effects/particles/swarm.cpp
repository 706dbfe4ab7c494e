#include "effects/particles/swarm.h"

#include "effects/core/parallel.h"

namespace gloam {
namespace {

constexpr int checkpointSpacing = 32;

/// Some of one step's births.
struct Litter {
    size_t block;
    int frame;
    size_t first;
    size_t count;
};

} // namespace

Swarm::State Swarm::State::copy() const {
    State result{frame};
    for (const auto& block : blocks)
        result.blocks.push_back(std::make_unique<ParticleBlock>(*block));
    return result;
}

Sprites Swarm::at(int frame, const Script& script, const Appearance& appearance, const Progress& progress) {
    State state = takeStartFor(frame, script.longestLife);
    Blocks& blocks = state.blocks;
    std::erase_if(blocks, [&](const auto& block) { return block->lastDeath < frame; });

    const int firstFrame = state.frame + 1;
    std::vector<Step> steps;
    std::vector<Litter> litters;
    size_t room = blocks.empty() ? 0 : ParticleBlock::capacity - blocks.back()->count;
    int epoch = blocks.empty() ? 0 : blocks.back()->epoch;
    for (int now = firstFrame; now <= frame; ++now) {
        const size_t births = steps.emplace_back(script.stepAt(now)).births;
        for (size_t born = 0; born < births; born += litters.back().count) {
            if (room == 0 || now - epoch > ParticleBlock::longestSpan) {
                blocks.emplace_back();
                room = ParticleBlock::capacity;
                epoch = now;
            }
            litters.push_back({blocks.size() - 1, now, born, std::min(room, births - born)});
            room -= litters.back().count;
        }
    }

    // Each block goes through all the steps while it is in the cache.
    const std::shared_ptr<std::vector<SpriteBatch>> batches = spareBatches(blocks.size());
    parallelFor(blocks.size(), [&](size_t index) {
        progress.throwIfCancelled();
        std::unique_ptr<ParticleBlock>& block = blocks[index];
        auto litter = std::ranges::lower_bound(litters, index, {}, &Litter::block);
        if (!block)
            block = std::make_unique<ParticleBlock>(litter->frame);
        for (int now = std::max(firstFrame, block->epoch); now <= frame; ++now) {
            const Step& step = steps[now - firstFrame];
            for (; litter != litters.end() && litter->block == index && litter->frame == now; ++litter)
                for (size_t i = 0; i < litter->count; ++i)
                    block->add(step.particle(litter->first + i), now);
            stepParticles(*block, step.forces, now);
        }
        poseParticles(*block, appearance, frame, (*batches)[index]);
    });

    last_ = {frame, std::move(blocks)};
    keepCheckpoint(script);
    return {batches, appearance.texture, appearance.isTurned()};
}

Swarm::State Swarm::takeStartFor(int frame, int longestLife) {
    State start = std::exchange(last_, {});
    if (const int earliest = frame - longestLife - 1; start.frame > frame || start.frame < earliest)
        start = {earliest};
    const auto after = checkpoints_.upper_bound(frame);
    if (after != checkpoints_.begin() && std::prev(after)->first > start.frame)
        return std::prev(after)->second.copy();
    return start;
}

void Swarm::keepCheckpoint(const Script& script) {
    const auto after = checkpoints_.upper_bound(last_.frame);
    const bool hasOneNear = after != checkpoints_.begin() && std::prev(after)->first > last_.frame - checkpointSpacing;
    if (hasOneNear || script.longestLife < 2 * checkpointSpacing || script.checkpoints == 0)
        return;
    checkpoints_.emplace(last_.frame, last_.copy());
    while (checkpoints_.size() > script.checkpoints) {
        const int first = checkpoints_.begin()->first;
        const int last = checkpoints_.rbegin()->first;
        checkpoints_.erase(last_.frame - first > last - last_.frame ? first : last);
    }
}

std::shared_ptr<std::vector<SpriteBatch>> Swarm::spareBatches(size_t count) {
    constexpr size_t mostKept = 4;
    auto spare = std::ranges::find_if(outputs_, [](const auto& output) { return output.use_count() == 1; });
    std::atomic_thread_fence(std::memory_order_acquire); // Its last reader may have been on another thread.
    if (spare == outputs_.end()) {
        if (outputs_.size() == mostKept)
            outputs_.erase(outputs_.begin());
        spare = outputs_.insert(outputs_.end(), std::make_shared<std::vector<SpriteBatch>>());
    }
    if ((*spare)->capacity() < count) {
        (*spare)->clear();
        (*spare)->reserve(count + count / 8);
    }
    (*spare)->resize(count);
    return *spare;
}

} // namespace gloam
