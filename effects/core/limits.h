#pragma once

namespace gloam::limits {

/// The longest side of a scene or of a baked image, in pixels.
inline constexpr int side = 65'536;
inline constexpr int objects = 1'000'000;
/// The last frame of the timeline.
inline constexpr int frames = 1'000'000;
/// Of one jump, and of the wait between two members' jumps.
inline constexpr int jumpFrames = 1000;
inline constexpr int members = 32;
/// Alive at once, in a whole scene.
inline constexpr int particles = 5'000'000;
inline constexpr int flipbookFrames = 10'000;
inline constexpr double coordinate = 1'000'000;
inline constexpr double scale = 1000;
/// How deep groups, and JSON values, may be nested.
inline constexpr int nesting = 64;
inline constexpr int fileMegabytes = 1024;
/// Of one decoded image: 16,384 × 16,384 pixels.
inline constexpr int imageMegabytes = 1024;
/// The side of what goes into one texture. With its padding it is the 2,048 px that every driver takes.
inline constexpr int textureSide = 2016;

} // namespace gloam::limits
