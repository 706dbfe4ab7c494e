#version 330 core

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texelIn;
layout(location = 2) in vec4 colorIn;

out vec2 texel;
out vec4 color;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    texel = texelIn;
    color = colorIn;
}
