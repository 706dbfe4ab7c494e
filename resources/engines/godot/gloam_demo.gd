# Written by Gloam: a demo, and a start for a game.
# Arrows or WASD walk, L is the lantern, Space opens the live casters, and 1 to 9 switch the layers.
extends Node2D

const Scene := preload("gloam_scene.gd")


class Actor extends Node2D:
	var height := 0.0
	var jumping := false
	var sprite := Sprite2D.new()

	func _draw() -> void:
		draw_set_transform(Vector2.ZERO, 0, Vector2(1, 0.4))
		draw_circle(Vector2.ZERO, sprite.texture.get_width() / 2.5, Color(0, 0, 0, 0.4))


var _party: Array[Actor] = []
var _levels := {}
var _lantern: PointLight2D

@onready var _scene: Scene = $Scene
@onready var _camera: Camera2D = $Camera


func _ready() -> void:
	process_priority = _scene.process_priority + 1
	for member: Dictionary in _scene.data.party.members:
		var actor := Actor.new()
		actor.position = Vector2(member.x, member.y)
		actor.z_index = Scene.TINTED_Z
		actor.texture_filter = TEXTURE_FILTER_NEAREST
		actor.sprite.texture = _scene.image(member.sprite)
		actor.add_child(actor.sprite)
		add_child(actor)
		move_child(actor, 0)
		_party.append(actor)
	_scene.set_party(_party)
	var leader: Dictionary = _scene.data.party.members[0]
	var color: Array = leader.lantern_color
	_lantern = _scene.add_light(_party[0].position, leader.lantern_radius, Color(color[0], color[1], color[2]))
	for layer: Dictionary in _scene.data.layers:
		_levels[layer.name] = 1


func _process(delta: float) -> void:
	var reach: float = _scene.data.party.walk_speed * minf(delta, 0.05)
	if _scene.has_control():
		var steering := Vector2(_held(KEY_RIGHT, KEY_D) - _held(KEY_LEFT, KEY_A),
				_held(KEY_DOWN, KEY_S) - _held(KEY_UP, KEY_W))
		_walk(_party[0], steering.normalized() * reach)
	for i in range(1, _party.size()):
		var way := _party[i - 1].position - _party[i].position
		var gap: float = way.length() - _scene.data.party.spacing
		if gap > 0 and not _party[i].jumping:
			_walk(_party[i], way.limit_length(minf(gap, 1.5 * reach)))
	_lantern.position = _party[0].position - Vector2(0, _party[0].height)
	for actor in _party:
		actor.sprite.position.y = -actor.height - actor.sprite.texture.get_height() / 2.0
		actor.sprite.modulate = _scene.light_at(actor.position.x, actor.position.y)

	# The view follows the leader, and stays within the scene.
	var area := Rect2(_scene.data.x, _scene.data.y, _scene.data.width, _scene.data.height)
	var fit := get_viewport_rect().size / area.size
	_camera.zoom = Vector2.ONE * maxf(1, floorf(minf(fit.x, fit.y)))
	var slack := ((area.size - get_viewport_rect().size / _camera.zoom) / 2).clamp(Vector2.ZERO, area.size)
	_camera.position = _party[0].position.round().clamp(area.get_center() - slack, area.get_center() + slack)


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	var index: int = event.physical_keycode - KEY_1
	if index >= 0 and index < mini(9, _levels.size()):
		var layer: String = _levels.keys()[index]
		_levels[layer] = 1 - _levels[layer]
		_scene.set_layer(layer, _levels[layer])
	elif event.physical_keycode == KEY_L:
		_lantern.enabled = not _lantern.enabled
	elif event.physical_keycode == KEY_SPACE:
		for caster: Dictionary in _scene.data.casters:
			if caster.live:
				caster.node.track = {}
				caster.node.visible = not caster.node.visible
				if _scene.find("flipbooks", caster.id):
					_scene.find("flipbooks", caster.id).visible = caster.node.visible


func _held(key: Key, other: Key) -> int:
	return int(Input.is_physical_key_pressed(key) or Input.is_physical_key_pressed(other))


func _walk(actor: Actor, way: Vector2) -> void:
	if way.x != 0:
		actor.sprite.flip_h = way.x < 0
	var is_free := actor != _party[0] or _scene.is_solid(actor.position.x, actor.position.y)
	for step: Vector2 in [Vector2(way.x, 0), Vector2(0, way.y)]:
		if is_free or not _scene.is_solid(actor.position.x + step.x, actor.position.y + step.y):
			actor.position += step
