// Baked layers and live lights. They add up as linear values, in a surface of floats.

function gloam_decoded(_v) {
    return (_v < 0.04045) ? (_v / 12.92) : power((_v + 0.055) / 1.055, 2.4);
}

function gloam_encoded(_v) {
    return (_v < 0.0031308) ? (_v * 12.92) : (1.055 * power(min(_v, 1), 1 / 2.4) - 0.055);
}

function gloam_gain_of(_scene, _layer) {
    var _gain = struct_exists(_layer, "gain") ? gloam_row_at(_layer.gain, _scene.time) : [1, 1, 1];
    return [_gain[0] * _layer.level, _gain[1] * _layer.level, _gain[2] * _layer.level];
}

/// The casters that are on, with `sides` where they now are, that touch the box.
function gloam_casters_in(_scene, _left, _top, _right, _bottom) {
    var _found = [];
    for (var _i = 0; _i < array_length(_scene.casters); _i++) {
        var _caster = _scene.casters[_i], _was = _caster[$ "placed"];
        if (_was == undefined || _was[0] != _caster.x || _was[1] != _caster.y || _was[2] != _caster.angle) {
            _caster.placed = [_caster.x, _caster.y, _caster.angle];
            _caster.sides = gloam_sides_of(_caster.rings, _caster.x, _caster.y, _caster.angle);
            _caster.bounds = gloam_bounds_of(_caster.sides);
        }
        if (_caster.enabled && gloam_overlap(_caster.bounds, _left, _top, _right, _bottom)) array_push(_found, _caster);
    }
    return _found;
}

/// A caster that is lit all over casts its shadow from its far sides only.
function gloam_blocking_sides(_scene, _lamp) {
    var _x = _lamp.x, _y = _lamp.y, _radius = _lamp.radius, _sides = [];
    var _casters = gloam_casters_in(_scene, _x - _radius, _y - _radius, _x + _radius, _y + _radius);
    for (var _i = 0; _i < array_length(_casters); _i++) {
        var _caster = _casters[_i];
        for (var _j = 0; !_caster.glass && _j < array_length(_caster.sides); _j++) {
            var _s = _caster.sides[_j];
            var _facing = gloam_cross(_s[2] - _s[0], _s[3] - _s[1], _x - _s[0], _y - _s[1]);
            if (_facing > 0 || (_facing < 0 && !_caster.lit)) array_push(_sides, _s);
        }
    }
    return _sides;
}

/// The share of a live light's colour that reaches x, y.
function gloam_strength_at(_scene, _lamp, _x, _y) {
    var _distance = point_distance(_lamp.x, _lamp.y, _x, _y);
    if (!_lamp.enabled || _distance >= _lamp.radius) return 0;
    var _sides = gloam_blocking_sides(_scene, _lamp);
    for (var _i = 0; _i < array_length(_sides); _i++) {
        if (gloam_side_contact(_sides[_i], _lamp.x, _lamp.y, _x, _y) <= 1) return 0;
    }
    var _aside = abs(angle_difference(darctan2(_y - _lamp.y, _x - _lamp.x), _lamp.angle));
    var _t = clamp((_lamp.cone[1] + 0.1 - 2 * _aside) / (_lamp.cone[1] - _lamp.cone[0] + 0.1), 0, 1);
    var _u = 1 - _distance / _lamp.radius, _f = _lamp.falloff;
    return _t * _t * (3 - 2 * _t) * (_f[0] + _u * (_f[1] + _u * (_f[2] + _u * _f[3])));
}

/// Adds the linear light of the layers at x, y to `_sum`.
function gloam_add_baked_at(_scene, _x, _y, _sum) {
    var _map = _scene.lightmap;
    _x = clamp(floor((_x - _scene.x) * _map.scale), 0, _map.width - 1);
    _y = clamp(floor((_y - _scene.y) * _map.scale), 0, _map.height - 1);
    var _cell = string(floor(_x / _map.chunk)) + " " + string(floor(_y / _map.chunk));
    for (var _i = 0; _i < array_length(_scene.layers); _i++) {
        var _layer = _scene.layers[_i], _chunk = _layer.cells[$ _cell];
        if (_layer.pass != "light" || _chunk == undefined) continue;
        var _sprite = gloam_image(_scene, _chunk.file), _width = sprite_get_width(_sprite);
        if (!struct_exists(_chunk, "pixels")) _chunk.pixels = __gloam_pixels_of(_sprite);
        var _gain = gloam_gain_of(_scene, _layer);
        var _offset = 4 * ((_y % _map.chunk + _map.padding) * _width + _x % _map.chunk + _map.padding);
        for (var _c = 0; _c < 3; _c++) {
            var _stored = buffer_peek(_chunk.pixels, _offset + _c, buffer_u8) / 255;
            _sum[@ _c] = _sum[_c] + _gain[_c] * gloam_decoded(_stored * _layer.range);
        }
    }
}

function gloam_draw_layer(_scene, _layer, _view) {
    var _map = _scene.lightmap, _side = _map.chunk / _map.scale, _gain = gloam_gain_of(_scene, _layer);
    if (max(_gain[0], _gain[1], _gain[2]) == 0) return;
    __gloam_shade(0, array_concat(_gain, [_layer.range]), [], []);
    gpu_set_texfilter(_map.smooth);
    for (var _i = 0; _i < array_length(_layer.chunks); _i++) {
        var _chunk = _layer.chunks[_i];
        var _x = _scene.x + _chunk.column * _side, _y = _scene.y + _chunk.row * _side;
        if (!gloam_overlap(_view, _x, _y, _x + _side, _y + _side)) continue;
        var _sprite = gloam_image(_scene, _chunk.file), _rim = _map.padding;
        draw_sprite_part_ext(_sprite, 0, _rim, _rim, sprite_get_width(_sprite) - 2 * _rim,
                             sprite_get_height(_sprite) - 2 * _rim, _x, _y, 1 / _map.scale, 1 / _map.scale, c_white, 1);
    }
    shader_reset();
}

/// Each shadow ends in three far corners, so that even a side that fills half the view covers the whole radius.
function gloam_draw_shadows(_scene, _lamp) {
    var _sides = gloam_blocking_sides(_scene, _lamp);
    for (var _i = 0; _i < array_length(_sides); _i++) {
        var _s = _sides[_i];
        var _ax = _s[0] - _lamp.x, _ay = _s[1] - _lamp.y, _bx = _s[2] - _lamp.x, _by = _s[3] - _lamp.y;
        var _far = 2 * max(_lamp.radius, abs(_ax), abs(_ay), abs(_bx), abs(_by));
        var _from = arctan2(_ay, _ax), _turn = arctan2(gloam_cross(_ax, _ay, _bx, _by), _ax * _bx + _ay * _by);
        draw_primitive_begin(pr_trianglestrip);
        for (var _j = 0; _j < 3; _j++) {
            var _angle = _from + _turn * _j / 2;
            draw_vertex(_lamp.x + _far * cos(_angle), _lamp.y + _far * sin(_angle));
            if (_j < 2) draw_vertex(_s[2 * _j], _s[2 * _j + 1]);
        }
        draw_primitive_end();
    }
}

/// The surface's alpha is the stencil: shadows clear it, and the light is multiplied by it.
function gloam_draw_lamp(_scene, _lamp) {
    var _r = _lamp.radius;
    gpu_push_state();
    gpu_set_colourwriteenable(false, false, false, true);
    gpu_set_blendmode_ext(bm_one, bm_zero);
    draw_rectangle(_lamp.x - _r - 1, _lamp.y - _r - 1, _lamp.x + _r + 1, _lamp.y + _r + 1, false);
    gpu_set_blendmode_ext(bm_zero, bm_zero);
    gloam_draw_shadows(_scene, _lamp);

    gpu_set_colourwriteenable(true, true, true, false);
    gpu_set_blendmode_ext(bm_dest_alpha, bm_one);
    __gloam_shade(1, _lamp.color, _lamp.falloff, [degtorad(_lamp.cone[0]) / 2, degtorad(_lamp.cone[1]) / 2]);
    var _cos = _r * dcos(_lamp.angle), _sin = _r * dsin(_lamp.angle);
    draw_primitive_begin_texture(pr_trianglestrip, -1);
    for (var _i = 0; _i < 4; _i++) {
        var _u = 2 * (_i % 2) - 1, _v = 2 * floor(_i / 2) - 1;
        draw_vertex_texture(_lamp.x + _u * _cos - _v * _sin, _lamp.y + _u * _sin + _v * _cos,
                            (_u + 1) / 2, (_v + 1) / 2);
    }
    draw_primitive_end();
    shader_reset();
    gpu_pop_state();
}

/// The pass "light" multiplies what has been drawn, and "haze" adds to it.
function gloam_draw_pass(_scene, _pass) {
    var _view = gloam_view(_scene), _sum = gloam_buffer(_scene, "light"), _camera = camera_get_active();
    var _alpha = draw_get_alpha();
    draw_set_alpha(1);
    gpu_push_state();
    surface_set_target(_sum);
    camera_apply(_camera);
    draw_clear_alpha(c_black, 1);
    gpu_set_blendmode_ext(bm_one, bm_one);
    for (var _i = 0; _i < array_length(_scene.layers); _i++) {
        var _layer = _scene.layers[_i];
        if (_layer.pass == _pass) gloam_draw_layer(_scene, _layer, _view);
    }
    for (var _j = 0; _pass == "light" && _j < array_length(_scene.lights); _j++) {
        var _lamp = _scene.lights[_j], _r = _lamp.radius;
        if (_lamp.enabled && gloam_overlap(_view, _lamp.x - _r, _lamp.y - _r, _lamp.x + _r, _lamp.y + _r)) {
            gloam_draw_lamp(_scene, _lamp);
        }
    }
    surface_reset_target();

    if (_pass == "light") gpu_set_blendmode_ext(bm_dest_colour, bm_zero);
    __gloam_shade(2, (_pass == "light") ? _scene.ambient : [], [], []);
    draw_surface_stretched(_sum, _view[0], _view[1], _view[2] - _view[0], _view[3] - _view[1]);
    shader_reset();
    gpu_pop_state();
    draw_set_alpha(_alpha);
}

/// One shader does every job, so that there is only one to make.
function __gloam_shade(_job, _a, _b, _c) {
    var _values = [_a, _b, _c], _names = ["a", "b", "c"];
    shader_set(gloam_shader);
    shader_set_uniform_f(shader_get_uniform(gloam_shader, "job"), _job);
    for (var _i = 0; _i < 3; _i++) {
        var _v = array_concat(_values[_i], [0, 0, 0, 0]);
        shader_set_uniform_f(shader_get_uniform(gloam_shader, _names[_i]), _v[0], _v[1], _v[2], _v[3]);
    }
}

/// A buffer of red, green, blue and alpha. Unlike a surface, it cannot vanish.
function __gloam_pixels_of(_sprite) {
    var _width = sprite_get_width(_sprite), _height = sprite_get_height(_sprite);
    var _surface = surface_create(_width, _height), _pixels = buffer_create(4 * _width * _height, buffer_fixed, 1);
    surface_set_target(_surface);
    draw_clear_alpha(c_black, 1);
    draw_sprite_ext(_sprite, 0, 0, 0, 1, 1, 0, c_white, 1);
    surface_reset_target();
    buffer_get_surface(_pixels, _surface, 0);
    surface_free(_surface);
    return _pixels;
}
