// Written by Gloam: the script that runs an exported scene. It needs a shader asset named gloam_shader.
// A game calls the functions of this first part. Places are in the scene's pixels.

/// `_file` is the manifest among the included files, such as "gloam/crypt.json".
function gloam_load(_file) {
    var _text = buffer_load(_file);
    if (_text == -1) show_error("Gloam: " + _file + " is not among the included files.", true);
    var _scene = json_parse(buffer_read(_text, buffer_text), undefined, true);
    buffer_delete(_text);
    _scene.folder = filename_path(_file);
    _scene.images = {};
    _scene.buffers = {};
    _scene.time = 0;
    _scene.ambient = _scene.lightmap.ambient;
    _scene.bolts = [];
    _scene.has_haze = false;
    if (!struct_exists(_scene, "silhouette")) _scene.silhouette = {threshold: 0.07, rim: 0.45, lit: false, darken: -1};
    for (var _i = 0; _i < array_length(_scene.layers); _i++) {
        var _layer = _scene.layers[_i];
        _layer.level = 1;
        _layer.cells = {};
        _scene.has_haze = _scene.has_haze || _layer.pass == "haze";
        for (var _j = 0; _j < array_length(_layer.chunks); _j++) {
            var _chunk = _layer.chunks[_j];
            _layer.cells[$ string(_chunk.column) + " " + string(_chunk.row)] = _chunk;
        }
    }
    array_foreach(_scene.flipbooks, function(_book) {
        _book.enabled = true;
        _book.start = 0;
    });
    array_foreach(_scene.lights, function(_lamp) { _lamp.enabled = true; });
    array_foreach(_scene.casters, function(_caster) {
        _caster.enabled = true;
        _caster.angle = 0;
    });
    array_foreach(array_concat(_scene.pads, _scene.wind_zones), function(_area) {
        _area.sides = gloam_sides_of(_area.rings, 0, 0, 0);
    });
    gloam_set_party(_scene, []);
    gloam_update(_scene, 0);
    return _scene;
}

/// Call it once a step, after the player has moved. Set a thing's `track` to undefined to take it over.
function gloam_update(_scene, _seconds) {
    _scene.time += _seconds * _scene[$ "fps"];
    var _look = _scene.silhouette, _row;
    if (struct_exists(_scene.lightmap, "ambient_track")) {
        _scene.ambient = gloam_row_at(_scene.lightmap.ambient_track, _scene.time);
    }
    if (_look[$ "track"] != undefined) {
        _row = gloam_row_at(_look.track, _scene.time);
        _look.darken = _row[0];
    }
    var _things = array_concat(_scene.lights, _scene.casters);
    for (var _i = 0; _i < array_length(_things); _i++) {
        var _thing = _things[_i];
        if (_thing[$ "track"] == undefined) continue;
        _row = gloam_row_at(_thing.track, _scene.time);
        _thing.x = _row[0];
        _thing.y = _row[1];
        _thing.angle = _row[2];
        if (_i < array_length(_scene.lights)) {
            _thing.radius = _row[3];
            _thing.color = [_row[4], _row[5], _row[6]];
        } else {
            _thing.enabled = _row[3] > 0;
        }
    }
    gloam_update_jumps(_scene);
}

/// By name or id, in "lights", "casters", "flipbooks", "markers", "pads" or "wind_zones".
function gloam_find(_scene, _list, _name) {
    var _things = _scene[$ _list];
    for (var _i = 0; _i < array_length(_things); _i++) {
        var _thing = _things[_i];
        if (_thing[$ "name"] == _name || _thing[$ "id"] == _name) return _thing;
    }
    return undefined;
}

/// 0 is off, and 1 is as it was baked.
function gloam_set_layer(_scene, _name, _level) {
    for (var _i = 0; _i < array_length(_scene.layers); _i++) {
        var _layer = _scene.layers[_i];
        if (_layer.name == _name || (_layer.light == _name && _name != "")) _layer.level = max(_level, 0);
    }
}

/// The colour to tint an actor with whose feet are at x, y, for image_blend.
function gloam_light_at(_scene, _x, _y) {
    var _sum = [_scene.ambient[0], _scene.ambient[1], _scene.ambient[2]];
    gloam_add_baked_at(_scene, _x, _y, _sum);
    for (var _i = 0; _i < array_length(_scene.lights); _i++) {
        var _lamp = _scene.lights[_i], _strength = gloam_strength_at(_scene, _lamp, _x, _y);
        for (var _c = 0; _c < 3; _c++) _sum[_c] += _strength * _lamp.color[_c];
    }
    return make_colour_rgb(round(255 * gloam_encoded(_sum[0])), round(255 * gloam_encoded(_sum[1])),
                           round(255 * gloam_encoded(_sum[2])));
}

/// `_color` is a linear [red, green, blue], and may pass 1. Change the result's x, y, angle, radius, color or enabled.
function gloam_add_light(_scene, _x, _y, _radius, _color) {
    var _lamp = {x: _x, y: _y, radius: _radius, color: _color, angle: 0, cone: [360, 360], falloff: [0, 0, 1, 0],
                 enabled: true};
    array_push(_scene.lights, _lamp);
    return _lamp;
}

/// `_ring` is x, y, x, y... around its place, clockwise. Change the result's x, y, angle, lit or enabled at any time.
function gloam_add_caster(_scene, _x, _y, _ring) {
    var _caster = {x: _x, y: _y, rings: [_ring], angle: 0, live: true, lit: false, glass: false, enabled: true};
    array_push(_scene.casters, _caster);
    return _caster;
}

/// Lightning, until it is removed. Change the result's x, y, to_x or to_y at any time.
function gloam_add_bolt(_scene, _x, _y, _to_x, _to_y) {
    var _bolt = {x: _x, y: _y, to_x: _to_x, to_y: _to_y, seed: array_length(_scene.bolts)};
    array_push(_scene.bolts, _bolt);
    return _bolt;
}

function gloam_remove(_scene, _thing) {
    var _lists = [_scene.lights, _scene.casters, _scene.bolts];
    for (var _i = 0; _i < 3; _i++) {
        var _index = array_get_index(_lists[_i], _thing);
        if (_index >= 0) array_delete(_lists[_i], _index, 1);
    }
}

/// Starts a flipbook from its first frame.
function gloam_play(_scene, _name) {
    var _book = gloam_find(_scene, "flipbooks", _name);
    _book.enabled = true;
    _book.start = _scene.time;
}

/// Below 0 it is off.
function gloam_set_silhouette(_scene, _darken) {
    _scene.silhouette.darken = _darken;
    _scene.silhouette.track = undefined;
}

function gloam_is_solid(_scene, _x, _y) {
    var _casters = gloam_casters_in(_scene, _x, _y, _x, _y);
    for (var _i = 0; _i < array_length(_casters); _i++) {
        if (gloam_contains(_casters[_i].sides, _x, _y)) return true;
    }
    return false;
}

/// As [x, y] in pixels a second squared, without gusts.
function gloam_wind_at(_scene, _x, _y) {
    var _wind = [0, 0];
    for (var _i = 0; _i < array_length(_scene.wind_zones); _i++) {
        var _zone = _scene.wind_zones[_i];
        if (gloam_contains(_zone.sides, _x, _y)) {
            _wind = [_wind[0] + _zone.acceleration[0], _wind[1] + _zone.acceleration[1]];
        }
    }
    return _wind;
}

/// The game's own instances or structs, the leader first. A jump sets their x, y, `height` and `jumping`.
/// Call it again after a teleport, or the leader steps on every pad on the way; and before an actor is destroyed.
function gloam_set_party(_scene, _actors) {
    _scene.actors = _actors;
    _scene.flights = [];
    _scene.in_control = true;
    for (var _i = 0; _i < array_length(_actors); _i++) {
        var _actor = _actors[_i];
        array_push(_scene.flights, []);
        _actor.height = 0;
        _actor.jumping = false;
        if (_i == 0) _scene.leader_was = [_actor.x, _actor.y];
    }
    array_foreach(_scene.pads, function(_pad) { _pad.armed = true; });
}

/// Fires a pad now, wherever the party stands.
function gloam_jump(_scene, _name) {
    gloam_launch(_scene, gloam_find(_scene, "pads", _name));
}

function gloam_has_control(_scene) {
    return _scene.in_control;
}

/// The art, and the effects that light falls on.
function gloam_draw_lit(_scene) {
    gloam_draw_flipbooks(_scene, true);
}

function gloam_draw_light(_scene) {
    if (_scene.silhouette.darken >= 0 && !_scene.silhouette.lit) return;
    gloam_draw_pass(_scene, "light");
    if (_scene.has_haze) gloam_draw_pass(_scene, "haze");
}

function gloam_draw_glow(_scene) {
    gloam_draw_flipbooks(_scene, false);
    for (var _i = 0; _i < array_length(_scene.bolts); _i++) gloam_draw_bolt(_scene, _scene.bolts[_i]);
}

/// All of it in order. Light falls on what is there and on what `_world` draws, and not on what `_tinted` does.
function gloam_draw(_scene, _world = undefined, _tinted = undefined) {
    if (_world != undefined) _world();
    gloam_draw_lit(_scene);
    gloam_draw_light(_scene);
    if (_tinted != undefined) _tinted();
    gloam_draw_glow(_scene);
    if (_scene.silhouette.darken < 0) return;
    var _picture = gloam_buffer(_scene, "picture");
    surface_copy(_picture, 0, 0, surface_get_target());
    gloam_draw_silhouette(_scene, _picture);
}

/// Frees its sprites, surfaces and buffers.
function gloam_free(_scene) {
    struct_foreach(_scene.images, function(_name, _sprite) { sprite_delete(_sprite); });
    struct_foreach(_scene.buffers, function(_name, _surface) {
        if (surface_exists(_surface)) surface_free(_surface);
    });
    array_foreach(_scene.layers, function(_layer) {
        array_foreach(_layer.chunks, function(_chunk) {
            if (struct_exists(_chunk, "pixels")) buffer_delete(_chunk.pixels);
        });
    });
}

// The rest serves those.

function gloam_image(_scene, _file) {
    if (!struct_exists(_scene.images, _file)) {
        _scene.images[$ _file] = sprite_add(_scene.folder + _file, 1, false, false, 0, 0);
    }
    return _scene.images[$ _file];
}

/// A surface like the one being drawn to. It may vanish at any time, so it holds nothing from one frame to the next.
function gloam_buffer(_scene, _name) {
    var _target = surface_get_target(), _surface = _scene.buffers[$ _name];
    var _width = surface_get_width(_target), _height = surface_get_height(_target);
    if (_surface != undefined && surface_exists(_surface)) {
        if (surface_get_width(_surface) == _width && surface_get_height(_surface) == _height) return _surface;
        surface_free(_surface);
    }
    var _format = (_name == "light") ? surface_rgba16float : surface_rgba8unorm;
    _scene.buffers[$ _name] = surface_create(_width, _height, _format);
    return _scene.buffers[$ _name];
}

/// The box of the scene that can be seen.
function gloam_view(_scene) {
    if (!view_enabled) return [0, 0, room_width, room_height];
    var _camera = camera_get_active(), _x = camera_get_view_x(_camera), _y = camera_get_view_y(_camera);
    return [_x, _y, _x + camera_get_view_width(_camera), _y + camera_get_view_height(_camera)];
}
