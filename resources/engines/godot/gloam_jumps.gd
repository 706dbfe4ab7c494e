# Written by Gloam: the jump routine, and wind. Times are in the scene's frames, and need not be whole.
extends RefCounted

const Shapes := preload("gloam_shapes.gd")

var in_control := true

var _scene: Node2D
var _data: Dictionary
var _actors := []
## For each actor, the jumps that it has yet to finish.
var _flights := []
var _control_time := 0.0
var _leader_was := Vector2.ZERO


func _init(scene: Node2D, actors: Array) -> void:
	_scene = scene
	_data = scene.data
	_actors = actors.duplicate()
	for actor: Node2D in actors:
		_flights.append([])
		actor.set("height", 0.0)
		actor.set("jumping", false)
	for pad: Dictionary in _data.pads:
		pad.armed = true
	if not actors.is_empty():
		_leader_was = _place_of(actors[0])


func _place_of(actor: Node2D) -> Vector2:
	return _scene.to_local(actor.global_position)


## Each pose is [x, y, height], one for each frame. A wind zone that a step touches starts a new leg from there.
func fly(x: float, y: float, launch_time: float, pad: Dictionary) -> Dictionary:
	var poses := [[x, y, 0.0]]
	var caught := []
	var start: Array = poses[0]
	var goal := pad
	var frames := int(_data.party.jump_frames)
	var step := 0
	while step < frames:
		step += 1
		var u := float(step) / frames
		var before: Array = poses.back()
		var pose := [lerpf(start[0], goal.to_x, u), lerpf(start[1], goal.to_y, u),
				_data.party.lift * (1 - pow(absf(2 * u - 1), 3)) + start[2] * (1 - u)]
		if step == frames:
			pose = [goal.to_x, goal.to_y, 0.0]
		poses.append(pose)

		var first := {}
		var earliest := 2.0
		for zone: Dictionary in _data.wind_zones:
			if zone.has("marker") and not zone.id in caught:
				var share := Shapes.first_contact(zone.sides, before[0], before[1], pose[0], pose[1])
				if share < earliest:
					first = zone
					earliest = share
		if not first.is_empty():
			caught.append(first.id)
			start = pose
			goal = first
			frames = maxi(frames - step, int(first.curve_frames))
			step = 0
	return {launch = launch_time, landing = launch_time + poses.size() - 1, poses = poses}


## Straight between one frame's pose and the next, so that the path is the same at any frame rate.
static func pose_at(flight: Dictionary, time: float) -> Vector3:
	var progress := clampf(time - flight.launch, 0, flight.poses.size() - 1)
	var step := mini(floori(progress), flight.poses.size() - 2)
	var a: Array = flight.poses[step]
	var b: Array = flight.poses[step + 1]
	return Vector3(a[0], a[1], a[2]).lerp(Vector3(b[0], b[1], b[2]), progress - step)


func launch(pad: Dictionary) -> void:
	for i in _actors.size():
		var place := _place_of(_actors[i])
		var from := [place.x, place.y]
		var launch_time: float = _scene.time + i * _data.party.stagger
		if not _flights[i].is_empty():  # It finishes the jump that it is in first.
			from = _flights[i].back().poses.back()
			launch_time = maxf(launch_time, _flights[i].back().landing)
		_flights[i].append(fly(from[0], from[1], launch_time, pad))
		_actors[i].set("jumping", true)
	_control_time = _flights[0].back().landing + _data.party.landing_frames
	if in_control:
		in_control = false
		_scene.control_lost.emit(pad)


func carry_actors() -> void:
	var was_flying := false
	var is_flying := false
	for i in _actors.size():
		var flights: Array = _flights[i]
		while not flights.is_empty():
			was_flying = true
			var pose := pose_at(flights[0], _scene.time)
			_actors[i].global_position = _scene.to_global(Vector2(pose.x, pose.y))
			_actors[i].set("height", pose.z)
			if _scene.time + 1e-6 < flights[0].landing:
				break
			flights.pop_front()
		_actors[i].set("jumping", not flights.is_empty())
		is_flying = is_flying or not flights.is_empty()
	if was_flying and not is_flying:
		_scene.landed.emit()


func update_jumps() -> void:
	if _actors.is_empty():
		return
	carry_actors()
	# The whole step counts, so that a slow frame skips no pad. In the air the leader steps on nothing.
	var place := _place_of(_actors[0])
	var before := _leader_was if in_control else place
	_leader_was = place
	if not in_control and _scene.time + 1e-6 >= _control_time:
		in_control = true
		_scene.control_returned.emit()
	for pad: Dictionary in _data.pads:
		if Shapes.first_contact(pad.sides, before.x, before.y, place.x, place.y) > 1:
			pad.armed = true
		elif pad.armed and in_control:
			pad.armed = false
			launch(pad)
