"""Turn reportlab's output into PDF/A-3b with the FHIR bundle attached."""

import io
from datetime import datetime

import pikepdf
from pikepdf.models.metadata import encode_pdf_date
from PIL import ImageCms

BUNDLE_NAME = "fhir-bundle.json"


def _srgb() -> bytes:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # Bytes 24 to 35 hold the time of creation, which would make every reprint differ.
    return profile[:24] + bytes.fromhex("07d0 0001 0001 0000 0000 0000") + profile[36:]


def _attach(pdf: pikepdf.Pdf, bundle: bytes, created: datetime) -> None:
    attachment = pikepdf.AttachedFileSpec(
        pdf,
        bundle,
        description="The same visit as a FHIR R4 bundle",
        filename=BUNDLE_NAME,
        mime_type="application/fhir+json",
        creation_date=encode_pdf_date(created),
        mod_date=encode_pdf_date(created),
        relationship=pikepdf.Name.Data,
    )
    pdf.attachments[BUNDLE_NAME] = attachment
    pdf.Root.AF = [attachment.obj]


def archive(plain_pdf: bytes, bundle: bytes | None, *, title: str, created: datetime) -> bytes:
    with pikepdf.open(io.BytesIO(plain_pdf)) as pdf:
        intent = pikepdf.Dictionary(
            Type=pikepdf.Name.OutputIntent,
            S=pikepdf.Name.GTS_PDFA1,
            OutputConditionIdentifier="sRGB",
            DestOutputProfile=pdf.make_stream(_srgb(), N=3),
        )
        pdf.Root.OutputIntents = [intent]
        pdf.Root.Lang = "en"

        if bundle:
            _attach(pdf, bundle, created)

        del pdf.docinfo
        with pdf.open_metadata(set_pikepdf_as_editor=False) as metadata:
            metadata["pdfaid:part"] = "3"
            metadata["pdfaid:conformance"] = "B"
            metadata["dc:title"] = title
            metadata["xmp:CreatorTool"] = "Neurokiosk"
            metadata["xmp:CreateDate"] = created.isoformat()

        # reportlab's invariant id is the same for every document; qpdf's is a hash of this one.
        del pdf.trailer.ID
        output = io.BytesIO()
        pdf.save(output, min_version="1.7", deterministic_id=True)
    return output.getvalue()
