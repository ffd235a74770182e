# Captures a lamp in the top left of a glowing, tonemapped game with capturer.gd, and writes frame.exr.
extends SceneTree


func _initialize() -> void:
	var material := SpatialMaterial.new()
	material.albedo_color = Color.black
	material.metallic_specular = 0
	material.emission_enabled = true
	material.emission = Color(1, 0.73536, 0)  # Half as much green, in sRGB.
	material.emission_energy = 12
	var lamp := MeshInstance.new()
	lamp.mesh = QuadMesh.new()
	lamp.mesh.size = Vector2(100, 100)
	lamp.material_override = material
	lamp.translation = Vector3(-40, 50, -3)
	var world := WorldEnvironment.new()
	world.environment = Environment.new()
	world.environment.background_mode = Environment.BG_COLOR
	world.environment.glow_enabled = true
	world.environment.tonemap_mode = Environment.TONE_MAPPER_FILMIC
	var camera := Camera.new()
	camera.translation.x = 10
	var capturer: Node = load("res://capturer.gd").new()
	for node in [lamp, world, camera, capturer]:
		root.add_child(node)
	yield(self, "idle_frame")
	yield(capturer.capture_frame(camera, "res://frame.exr"), "completed")
	quit()
