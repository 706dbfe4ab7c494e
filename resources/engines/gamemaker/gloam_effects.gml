// Flipbooks, lightning and the silhouette.

/// Those that are lit, or those that are not.
function gloam_draw_flipbooks(_scene, _lit) {
    var _view = gloam_view(_scene);
    gpu_push_state();
    gpu_set_alphatestenable(false);
    gpu_set_blendmode_ext(bm_one, bm_inv_src_alpha); // Exact for additive frames too, which have no alpha.
    for (var _i = 0; _i < array_length(_scene.flipbooks); _i++) {
        var _book = _scene.flipbooks[_i], _x = _book.x, _y = _book.y, _size = 1 / _book.scale;
        if (!_book.enabled || _book.lit != _lit) continue;
        if (!gloam_overlap(_view, _x, _y, _x + _book.width * _size, _y + _book.height * _size)) continue;
        var _row = gloam_row_at(_book, _scene.time - _book.start);
        gpu_set_texfilter(_book.scale < 1);
        draw_sprite_part_ext(gloam_image(_scene, _book.pages[_row[0]]), 0, _row[1], _row[2], _book.width, _book.height,
                             _x, _y, _size, _size, c_white, 1);
    }
    gpu_pop_state();
}

/// One strand, as x, y, x, y... It steps 5 to 15 px, and strays most in the middle. `_random` gives 0 to 1.
function gloam_strand_of(_x, _y, _to_x, _to_y, _random) {
    var _dx = _to_x - _x, _dy = _to_y - _y, _length = point_distance(0, 0, _dx, _dy), _most = 1666;
    if (_length == 0) return [];
    var _shortest = max(5, _length / _most), _points = [_x, _y], _done = 0;
    while (_length - _done > 3 * _shortest && array_length(_points) < 2 * _most) {
        var _stride = _shortest * (1 + 2 * _random());
        _done += (_length - _done - _stride < _shortest) ? ((_length - _done) / 2) : _stride;
        var _side = (_random() < 0.5) ? -1 : 1;
        var _offset = _side * (3 + 17 * _random() * sin(pi * _done / _length));
        array_push(_points, _x + (_dx * _done - _dy * _offset) / _length, _y + (_dy * _done + _dx * _offset) / _length);
    }
    array_push(_points, _to_x, _to_y);
    return _points;
}

/// Three strands, new 15 times a second. Their dice are their own, so the game's random numbers stay as they were.
function gloam_draw_bolt(_scene, _bolt) {
    var _redraw = floor(_scene.time / _scene[$ "fps"] * 15);
    var _random = method({state: (_bolt.seed * 7919 + _redraw * 104729) % 2147483646 + 1}, function() {
        self.state = (self.state * 48271) % 2147483647;
        return self.state / 2147483647;
    });
    var _alpha = draw_get_alpha(), _tint = make_colour_rgb(238, 240, 255), _strokes = [[3.7, 0.3], [1.3, 0.7]];
    for (var _strand = 0; _strand < 3; _strand++) {
        var _p = gloam_strand_of(_bolt.x, _bolt.y, _bolt.to_x, _bolt.to_y, _random);
        for (var _j = 0; _j < 2; _j++) {
            draw_set_alpha(_strokes[_j][1]);
            for (var _i = 2; _i < array_length(_p); _i += 2) {
                draw_line_width_colour(_p[_i - 2], _p[_i - 1], _p[_i], _p[_i + 1], _strokes[_j][0], _tint, _tint);
            }
        }
    }
    draw_set_alpha(_alpha);
}

/// Draws a picture of the whole view as a silhouette, with a rim that is one of the scene's pixels wide.
function gloam_draw_silhouette(_scene, _picture) {
    var _look = _scene.silhouette, _view = gloam_view(_scene);
    var _width = _view[2] - _view[0], _height = _view[3] - _view[1];
    gpu_push_state();
    gpu_set_texfilter(false);
    __gloam_shade(3, [ceil(_look.threshold * 255000 - 0.000001), _look.rim, max(1 - _look.darken / 2, 0.2)],
                  [1 / min(_width, surface_get_width(_picture)), 1 / min(_height, surface_get_height(_picture))], []);
    draw_surface_stretched(_picture, _view[0], _view[1], _width, _height);
    shader_reset();
    gpu_pop_state();
}
