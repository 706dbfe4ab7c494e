#version 330 core

uniform sampler2D image;
uniform sampler2D backdrop;
uniform bool isTextured;
uniform bool bends;
uniform mat3 toTexture;
uniform float shift;
uniform float glint;

in vec2 texel; // The slope.
in vec4 color;
out vec4 result;

void main() {
    // Lit from the top of the picture.
    float facing = clamp(dot(texel, vec2(0.5, 1.7)), -1.0, 1.0);
    vec2 bent = gl_FragCoord.xy + clamp(texel, -1.0, 1.0) * vec2(shift, -shift);
    result = color;
    if (isTextured)
        result *= textureLod(image, fract((toTexture * vec3(bent, 1.0)).xy), 0.0);
    // A sheen on what faces the light, and a bright line where it is mirrored.
    result.rgb = result.rgb * (1.0 + 0.3 * facing) + glint * result.a * (0.3 * smoothstep(0.1, 0.7, facing) + 0.7 - 0.7 * smoothstep(0.015, 0.075, abs(facing - 0.3)));
    result.rgb = min(result.rgb, result.a);
    if (bends)
        result += texelFetch(backdrop, clamp(ivec2(bent), ivec2(0), textureSize(backdrop, 0) - 1), 0) * (1.0 - result.a);
}
