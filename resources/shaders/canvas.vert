#version 330 core

// Of the viewport, in the canvas's pixels.
uniform vec2 viewMiddle;
uniform vec2 viewReach;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texelIn;
layout(location = 2) in vec4 colorIn;

out vec2 texel;
out vec4 color;

void main() {
    gl_Position = vec4((position - viewMiddle) / viewReach * vec2(1.0, -1.0), 0.0, 1.0);
    gl_PointSize = texelIn.x;
    texel = texelIn;
    color = vec4(colorIn.rgb * colorIn.a, colorIn.a);
}
