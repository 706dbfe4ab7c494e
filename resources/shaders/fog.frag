#version 330 core

const int count = 28;
const int bending = 8;

uniform vec4 waves[count]; // Frequency in x and y, phase, amplitude.
uniform vec4 tint;
uniform float density;
uniform float patchiness;

in vec2 texel;
in vec4 color;
out vec4 result;

// A parabola for each half of a sine is smooth enough, and far cheaper without a graphics card.
float swing(float turns) {
    float t = fract(turns) - 0.5;
    return t * (8.0 - 16.0 * abs(t));
}

void main() {
    // The long waves bend the short ones into wisps.
    float sum = 0.0;
    vec2 bend = vec2(0.0);
    for (int i = 0; i < bending; ++i) {
        float level = waves[i].w * swing(dot(waves[i].xy, texel) + waves[i].z);
        sum += level;
        bend += level * vec2(-waves[i].y, waves[i].x) / dot(waves[i].xy, waves[i].xy);
    }
    vec2 place = texel + 0.11 * bend;
    for (int i = bending; i < count; ++i)
        sum += waves[i].w * swing(dot(waves[i].xy, place) + waves[i].z);
    float cover = density * mix(1.0, 2.0 * smoothstep(-2.0, 2.0, sum), patchiness);
    result = vec4(tint.rgb, 1.0) * min(cover, 1.0);
}
