// Geometry and tracks. A ring is a list of x, y, x, y..., clockwise unless it is a hole.

function gloam_cross(_ax, _ay, _bx, _by) {
    return _ax * _by - _ay * _bx;
}

/// The sides of rings, turned by `_angle` degrees and moved to x, y, each as [ax, ay, bx, by].
function gloam_sides_of(_rings, _x, _y, _angle) {
    var _cos = dcos(_angle), _sin = dsin(_angle), _sides = [];
    for (var _i = 0; _i < array_length(_rings); _i++) {
        var _r = _rings[_i];
        for (var _a = 0; _a < array_length(_r); _a += 2) {
            var _b = (_a + 2) % array_length(_r);
            array_push(_sides, [_x + _r[_a] * _cos - _r[_a + 1] * _sin, _y + _r[_a] * _sin + _r[_a + 1] * _cos,
                                _x + _r[_b] * _cos - _r[_b + 1] * _sin, _y + _r[_b] * _sin + _r[_b + 1] * _cos]);
        }
    }
    return _sides;
}

/// As [left, top, right, bottom].
function gloam_bounds_of(_sides) {
    var _box = [infinity, infinity, -infinity, -infinity];
    for (var _i = 0; _i < array_length(_sides); _i++) {
        var _s = _sides[_i];
        _box = [min(_box[0], _s[0], _s[2]), min(_box[1], _s[1], _s[3]),
                max(_box[2], _s[0], _s[2]), max(_box[3], _s[1], _s[3])];
    }
    return _box;
}

function gloam_overlap(_box, _left, _top, _right, _bottom) {
    return _box[0] <= _right && _left <= _box[2] && _box[1] <= _bottom && _top <= _box[3];
}

function gloam_contains(_sides, _x, _y) {
    var _winding = 0;
    for (var _i = 0; _i < array_length(_sides); _i++) {
        var _s = _sides[_i];
        var _is_inner = gloam_cross(_s[2] - _s[0], _s[3] - _s[1], _x - _s[0], _y - _s[1]) > 0;
        if (((_s[1] > _y) != (_s[3] > _y)) && (_is_inner == (_s[3] > _s[1]))) _winding += sign(_s[3] - _s[1]);
    }
    return _winding != 0;
}

/// The share of the step from x, y to to_x, to_y at which it touches the side; above 1 if it does not.
function gloam_side_contact(_side, _x, _y, _to_x, _to_y) {
    var _ax = _side[0] - _x, _ay = _side[1] - _y, _bx = _side[2] - _x, _by = _side[3] - _y;
    var _dx = _to_x - _x, _dy = _to_y - _y, _ex = _bx - _ax, _ey = _by - _ay;
    if (gloam_cross(_dx, _dy, _ax, _ay) * gloam_cross(_dx, _dy, _bx, _by) > 0
        || gloam_cross(_ex, _ey, -_ax, -_ay) * gloam_cross(_ex, _ey, _dx - _ax, _dy - _ay) > 0
        || !gloam_overlap(gloam_bounds_of([_side]), min(_x, _to_x), min(_y, _to_y), max(_x, _to_x), max(_y, _to_y))) {
        return 2;
    }
    var _slant = gloam_cross(_dx, _dy, _ex, _ey), _share = 0;
    if (_slant != 0) {
        _share = gloam_cross(_ax, _ay, _ex, _ey) / _slant;
    } else if (_dx != 0 || _dy != 0) {
        _share = min(_ax * _dx + _ay * _dy, _bx * _dx + _by * _dy) / (_dx * _dx + _dy * _dy);
    }
    return clamp(_share, 0, 1);
}

/// The same, for an area. Its border counts, however thin it is.
function gloam_first_contact(_sides, _x, _y, _to_x, _to_y) {
    var _first = gloam_contains(_sides, _x, _y) ? 0 : 2;
    for (var _i = 0; _i < array_length(_sides); _i++) {
        _first = min(_first, gloam_side_contact(_sides[_i], _x, _y, _to_x, _to_y));
    }
    return _first;
}

/// The row of a track's or a flipbook's frames that shows at this time, which is in frames.
function gloam_row_at(_track, _time) {
    var _frame = floor(_time + 0.000001), _count = array_length(_track.frames);
    if (_frame >= _count) _frame = _track.loop_from + (_frame - _track.loop_from) % (_count - _track.loop_from);
    return _track.frames[_frame];
}
