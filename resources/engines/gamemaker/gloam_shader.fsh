// Written by Gloam: the fragment half of a shader asset named gloam_shader. Leave its vertex half as it is.
varying vec2 v_vTexcoord;
varying vec4 v_vColour;

// The job, and its numbers:
//   0 adds a layer        a: gain and range
//   1 adds a live light   a: colour, b: falloff, c: the cone's half-angles
//   2 encodes the sum     a: ambient
//   3 is the silhouette   a: threshold, rim and brightness, b: one pixel
uniform float job;
uniform vec4 a;
uniform vec4 b;
uniform vec4 c;

bool is_shape(vec3 rgb) {
    return dot(floor(rgb * 255.0 + 0.5), vec3(299.0, 587.0, 114.0)) >= a.x;
}

void main() {
    vec3 own = texture2D(gm_BaseTexture, v_vTexcoord).rgb;
    vec3 result;
    if (job < 0.5) {
        vec3 v = own * a.w;
        result = a.rgb * mix(v / 12.92, pow((v + 0.055) / 1.055, vec3(2.4)), step(0.04045, v));
    } else if (job < 1.5) {
        vec2 place = 2.0 * v_vTexcoord - 1.0; // From the light, in radii, with x the way it faces.
        float u = 1.0 - length(place);
        float within = smoothstep(0.0, 1.0, (c.y + 0.001 - abs(atan(place.y, place.x))) / (c.y - c.x + 0.001));
        result = a.rgb * step(0.0, u) * within * dot(b, vec4(1.0, u, u * u, u * u * u));
    } else if (job < 2.5) {
        vec3 v = clamp(own + a.rgb, 0.0, 1.0);
        result = mix(v * 12.92, 1.055 * pow(v, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, v));
    } else {
        float inside = 1.0;
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                inside *= float(is_shape(texture2D(gm_BaseTexture, v_vTexcoord + vec2(float(x), float(y)) * b.xy).rgb));
            }
        }
        result = (is_shape(own) ? vec3((1.0 - inside) * a.y) : own) * a.z;
    }
    gl_FragColor = vec4(result, 1.0);
}
