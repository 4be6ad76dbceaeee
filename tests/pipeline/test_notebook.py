"""The notebook in hypotheses/, in a real kernel."""

import shutil
from pathlib import Path

import nbformat
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]
WIDGET = "application/vnd.jupyter.widget-view+json"


def test_the_notebook_is_stored_clean_and_every_cell_shows_something(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "hypotheses" / "loans", tmp_path / "hypotheses" / "loans")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    notebook = nbformat.read(ROOT / "hypotheses" / "inspect.ipynb", 4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in code)

    # With no folder of kernels, it is this Python's own and not one that the user has registered.
    kernels = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    NotebookClient(notebook, kernels, resources={"metadata": {"path": tmp_path / "hypotheses"}}).execute(
        cleanup_kc=True
    )

    outputs = [each for cell in code for each in cell.outputs]
    assert not [each for each in outputs if each.output_type == "error"]  # A display that fails does not stop a cell.
    shown = [each.data for each in outputs if each.output_type == "execute_result"]
    assert len(shown) == len(code) and all("text/html" in each for each in shown)
    assert sum(WIDGET in each for each in shown) == 1
    assert "Held-out accuracy" in (tmp_path / "hypotheses/runs/loans/report.html").read_text()
