#version 330 core

uniform sampler2D image;
uniform vec4 readable;
uniform vec2 cell;
uniform int taps;
uniform float threshold;
uniform float strength;

in vec2 texel;
in vec4 color;
out vec4 result;

// The mean over a cell of what is brighter than the threshold. Each pixel is judged by itself, so that a spark counts.
void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; ++y)
        for (int x = 0; x < taps; ++x) {
            vec2 place = texel + cell * ((vec2(x, y) + 0.47) / float(taps) - 0.5);
            vec3 rgb = min(textureLod(image, clamp(place, readable.xy, readable.zw), 0.0).rgb, 1.0);
            sum += rgb * max(max(rgb.r, max(rgb.g, rgb.b)) - threshold, 0.0);
        }
    result = vec4(sum * strength / ((1.0 - threshold) * float(taps * taps)), 0.0);
}
