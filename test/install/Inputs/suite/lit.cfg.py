config.name = "own"
lit_config.load_config(config, lit_config.params["spv_opt"] + "/share/spv-opt/lit/spv_opt.cfg.py")
