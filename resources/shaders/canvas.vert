#version 330 core

uniform vec2 canvasSize;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texelIn;
layout(location = 2) in vec4 colorIn;

out vec2 texel;
out vec4 color;

void main() {
    gl_Position = vec4((2.0 * position / canvasSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    texel = texelIn;
    color = vec4(colorIn.rgb * colorIn.a, colorIn.a);
}
