// The jump routine, and wind. Times are in the scene's frames, and need not be whole.

/// Each pose is [x, y, height], one for each frame. A wind zone that a step touches starts a new leg from there.
function gloam_fly(_scene, _x, _y, _launch, _pad) {
    var _poses = [[_x, _y, 0]], _caught = [];
    var _start = _poses[0], _goal = _pad, _frames = _scene.party.jump_frames, _step = 0;
    while (_step < _frames) {
        _step += 1;
        var _u = _step / _frames, _before = array_last(_poses);
        var _pose = [lerp(_start[0], _goal.to_x, _u), lerp(_start[1], _goal.to_y, _u),
                     _scene.party.lift * (1 - power(abs(2 * _u - 1), 3)) + _start[2] * (1 - _u)];
        if (_step == _frames) _pose = [_goal.to_x, _goal.to_y, 0];
        array_push(_poses, _pose);

        var _first = undefined, _earliest = 2;
        for (var _i = 0; _i < array_length(_scene.wind_zones); _i++) {
            var _zone = _scene.wind_zones[_i];
            if (!struct_exists(_zone, "marker") || array_contains(_caught, _zone)) continue;
            var _share = gloam_first_contact(_zone.sides, _before[0], _before[1], _pose[0], _pose[1]);
            if (_share < _earliest) {
                _first = _zone;
                _earliest = _share;
            }
        }
        if (_first != undefined) {
            array_push(_caught, _first);
            _start = _pose;
            _goal = _first;
            _frames = max(_frames - _step, _first.curve_frames);
            _step = 0;
        }
    }
    return {launch: _launch, landing: _launch + array_length(_poses) - 1, poses: _poses};
}

/// Straight between one frame's pose and the next, so that the path is the same at any frame rate.
function gloam_pose_at(_flight, _time) {
    var _progress = clamp(_time - _flight.launch, 0, array_length(_flight.poses) - 1);
    var _step = min(floor(_progress), array_length(_flight.poses) - 2);
    var _a = _flight.poses[_step], _b = _flight.poses[_step + 1], _u = _progress - _step;
    return [lerp(_a[0], _b[0], _u), lerp(_a[1], _b[1], _u), lerp(_a[2], _b[2], _u)];
}

function gloam_launch(_scene, _pad) {
    for (var _i = 0; _i < array_length(_scene.actors); _i++) {
        var _actor = _scene.actors[_i], _last = array_last(_scene.flights[_i]);
        var _from = [_actor.x, _actor.y], _launch = _scene.time + _i * _scene.party.stagger;
        if (_last != undefined) { // It finishes the jump that it is in first.
            _from = array_last(_last.poses);
            _launch = max(_launch, _last.landing);
        }
        array_push(_scene.flights[_i], gloam_fly(_scene, _from[0], _from[1], _launch, _pad));
        _actor.jumping = true;
    }
    var _leader = array_last(_scene.flights[0]);
    _scene.control_time = _leader.landing + _scene.party.landing_frames;
    if (_scene.in_control) {
        _scene.in_control = false;
        if (struct_exists(_scene, "on_control_lost")) _scene.on_control_lost(_pad);
    }
}

function gloam_carry_actors(_scene) {
    var _was_flying = false, _is_flying = false;
    for (var _i = 0; _i < array_length(_scene.actors); _i++) {
        var _actor = _scene.actors[_i], _flights = _scene.flights[_i];
        while (array_length(_flights) > 0) {
            _was_flying = true;
            var _pose = gloam_pose_at(_flights[0], _scene.time);
            _actor.x = _pose[0];
            _actor.y = _pose[1];
            _actor.height = _pose[2];
            if (_scene.time + 0.000001 < _flights[0].landing) break;
            array_delete(_flights, 0, 1);
        }
        _actor.jumping = array_length(_flights) > 0;
        _is_flying = _is_flying || _actor.jumping;
    }
    if (_was_flying && !_is_flying && struct_exists(_scene, "on_landed")) _scene.on_landed();
}

function gloam_update_jumps(_scene) {
    if (array_length(_scene.actors) == 0) return;
    gloam_carry_actors(_scene);
    // The whole step counts, so that a slow frame skips no pad. In the air the leader steps on nothing.
    var _place = [_scene.actors[0].x, _scene.actors[0].y];
    var _before = _scene.in_control ? _scene.leader_was : _place;
    _scene.leader_was = _place;
    if (!_scene.in_control && _scene.time + 0.000001 >= _scene.control_time) {
        _scene.in_control = true;
        if (struct_exists(_scene, "on_control_returned")) _scene.on_control_returned();
    }
    for (var _i = 0; _i < array_length(_scene.pads); _i++) {
        var _pad = _scene.pads[_i];
        if (gloam_first_contact(_pad.sides, _before[0], _before[1], _place[0], _place[1]) > 1) {
            _pad.armed = true;
        } else if (_pad.armed && _scene.in_control) {
            _pad.armed = false;
            gloam_launch(_scene, _pad);
        }
    }
}
