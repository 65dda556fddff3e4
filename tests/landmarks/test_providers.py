import numpy as np
import pytest

from neurokiosk.inference import runtime
from neurokiosk.landmarks import loading

CUDA = "CUDAExecutionProvider"
IMAGE = {"image": np.zeros((1, 128, 128, 3), np.float32)}


def open_detector():
    return runtime.Network(loading.FOLDER / "face_detector.onnx", accelerated=True)


@pytest.fixture
def cuda_claimed(monkeypatch):
    if runtime.installed_accelerators():
        pytest.skip("this machine has a real accelerator")
    monkeypatch.setattr(runtime, "installed_accelerators", lambda: [CUDA])


def pretend_cuda(monkeypatch, *, fails):
    """Stand in for a GPU session, with the real CPU one doing its arithmetic."""
    real = runtime.onnxruntime.InferenceSession

    class GpuSession:
        def __init__(self, model):
            if fails == "at start":
                raise RuntimeError("libcudnn.so.9: cannot open shared object file")
            self._session = real(model, providers=[runtime.CPU])

        def get_providers(self):
            return [CUDA, runtime.CPU]

        def run(self, *arguments):
            if fails == "on first use":
                raise RuntimeError("CUDNN_STATUS_NOT_INITIALIZED")
            return self._session.run(*arguments)

    def session(model, options, providers, **others):
        on_gpu = providers[0] == CUDA
        return GpuSession(model) if on_gpu else real(model, options, providers=providers, **others)

    monkeypatch.setattr(runtime.onnxruntime, "InferenceSession", session)


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_asking_for_cuda_on_a_cpu_machine_runs_and_says_cpu(cuda_claimed):
    network = open_detector()
    assert network.run(IMAGE)[0].shape == (1, 896, 16)
    assert network.provider == runtime.CPU


@pytest.mark.parametrize(
    ("fails", "provider"), [(None, CUDA), ("at start", runtime.CPU), ("on first use", runtime.CPU)]
)
def test_a_gpu_is_used_unless_it_is_half_installed(cuda_claimed, monkeypatch, fails, provider):
    pretend_cuda(monkeypatch, fails=fails)
    network = open_detector()
    assert network.run(IMAGE)[0].shape == (1, 896, 16)
    assert network.provider == provider
