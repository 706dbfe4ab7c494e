#pragma once

#include "effects/frame/frame.h"
#include "effects/jumps/course.h"
#include "effects/scene/field.h"

namespace gloam {

class Assets;

struct PartyMember : Record {
    ImagePath sprite;
    int spriteFrames = 0;
    bool castsShadow = false;
    bool hasLantern = false;
    double lanternRadius = 90;
    Color lanternColor = Color::rgb(0xffd9a0);
    bool isPlaced = false;
    Vec2 position;

    static const RecordType& type();
};

/// What objects follow a member by: "party:0" is the leader. No object may have such an id.
Id memberId(size_t member);
std::optional<size_t> memberIndexOf(const Id& id);
QString memberLabel(size_t member);

/// A member's part of a frame: its ground shadow, its sprite, and perhaps a caster or a light.
FrameItemPtr evaluateMember(const PartyMember& member, size_t index, const ActorPose& pose, int fps, Assets& assets);

} // namespace gloam
