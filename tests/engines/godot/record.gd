# For each line NAME WIDTH HEIGHT of cases.txt, shows scene.half through NAME/fitted_bloom.tres, and writes NAME.half.
extends SceneTree

const SHADER := """
shader_type spatial;
render_mode unshaded;
uniform sampler2D picture;
void fragment() {
	ALBEDO = texelFetch(picture, ivec2(int(FRAGCOORD.x), int(VIEWPORT_SIZE.y - FRAGCOORD.y)), 0).rgb;
}
"""


func _initialize() -> void:
	var file := File.new()
	file.open("res://cases.txt", File.READ)
	for line in file.get_as_text().split("\n", false):
		var words: PoolStringArray = line.split(" ")
		var viewport := make_viewport(words[0], int(words[1]), int(words[2]))
		root.add_child(viewport)
		for _frame in 3:
			yield(VisualServer, "frame_post_draw")
		var result := viewport.get_texture().get_data()
		result.flip_y()
		file.open("res://%s.half" % words[0], File.WRITE)
		file.store_buffer(result.get_data())
		file.close()
		viewport.queue_free()
	quit()


func make_viewport(name: String, width: int, height: int) -> Viewport:
	var file := File.new()
	file.open("res://scene.half", File.READ)
	var image := Image.new()
	image.create_from_data(width, height, false, Image.FORMAT_RGBAH, file.get_buffer(file.get_len()))
	var texture := ImageTexture.new()
	texture.create_from_image(image, 0)
	var material := ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = SHADER
	material.set_shader_param("picture", texture)
	var quad := MeshInstance.new()
	quad.mesh = QuadMesh.new()
	quad.mesh.size = Vector2(100, 100)
	quad.material_override = material
	quad.translation.z = -1
	var camera := Camera.new()
	camera.environment = load("res://%s/fitted_bloom.tres" % name)
	camera.current = true

	var viewport := Viewport.new()
	viewport.size = Vector2(width, height)
	viewport.own_world = true
	viewport.hdr = true
	viewport.usage = Viewport.USAGE_3D
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	viewport.add_child(quad)
	viewport.add_child(camera)
	return viewport
